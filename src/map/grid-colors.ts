import { useMedia } from '../ui/use-media.js';
import { gradient, hexOf } from './palette.js';

// A small grid is a diagram, and follows the page's theme. Its colours are written as CSS writes them.

export type Theme = 'light' | 'dark';

export const useTheme = (): Theme => (useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light');

const themed = (light: string, dark: string): string => `light-dark(${light}, ${dark})`;

/** For a canvas, which does not know the theme. A plain colour is the same in both. */
export function inTheme(color: string, theme: Theme): string {
  const pair = /^light-dark\((#\w+), (#\w+)\)$/.exec(color);
  return pair ? pair[theme === 'light' ? 1 : 2] : color;
}

const LAND_SHADES = 16;
const DARK_LAND = gradient(['#22301f', '#3f4529', '#665538'], LAND_SHADES);

export const GRID = {
  /** From the lowest ground to the highest. */
  land: gradient(['#e6f0d6', '#e4dfb6', '#cbb089'], LAND_SHADES).map((light, at) =>
    themed(hexOf(light), hexOf(DARK_LAND[at])),
  ),
  /** Land that has no height to show. */
  plainLand: themed('#e4dfb6', '#4a4a2e'),
  /** Land that no union has touched. */
  alone: themed('#f4f2e2', '#4d5347'),
  water: themed('#2f74b5', '#1d5a9c'),
  /** Behind land that is the point of the picture. */
  quietWater: themed('#3f7db8', '#15304f'),
  /** Drawn as water, but not yet reached by the flood. */
  unreached: themed('#dcecf9', '#172c44'),
  queued: themed('#9ccdf5', '#7dbcf5'),
  noData: themed('#c4c8cd', '#33383f'),
  solid: themed('#d3d9e1', '#2d3847'),
  scanned: themed('#a3aebc', '#48566a'),
  space: themed('#ffffff', '#080c11'),
  /** For writing on land, on a tree's colour, and on anything else that is light in the light theme. */
  ink: themed('#14202b', '#eef3f8'),
  /** For writing on water or on a hole. */
  lightInk: '#ffffff',
  faintInk: themed('#e3eefa', '#7f9cbd'),
  darkInk: '#14202b',
  caution: '#ffc06e',
  /** The page's own colours, for a drawing that lies straight on it. */
  paper: themed('#ffffff', '#131a23'),
  line: themed('#8794a3', '#5f7085'),
  accent: themed('#1661ab', '#7dbcf5'),
} as const;

/** A tint and a deep shade of each hue. None is red, which is for errors, or the water's blue. */
const HUES = [
  ['#a9dcd0', '#2f7f76'],
  ['#ecc6e0', '#925a8c'],
  ['#c5cdf3', '#5869b0'],
  ['#bddf9f', '#4f7f3c'],
  ['#f1cf94', '#9a6f1f'],
  ['#d5c3ee', '#7a5bb0'],
];

export const TREE_COLORS = HUES.map(([tint, deep]) => themed(tint, deep));
export const HOLE_COLORS = HUES.map(([, deep]) => deep);

/** Holes count from 1. */
export const holeColor = (hole: number): string => HOLE_COLORS[(hole - 1) % HOLE_COLORS.length];
