import { basinsOf } from '../../core/basins.js';
import { Refusal } from '../../core/refusal.js';
import { joinedTo } from '../../core/regions.js';
import { TILE_SIDE } from '../../geo/place-window.js';
import { orRefusal } from '../refusals.js';
import { FLAT_SEA_ZOOM, type CutPlace } from './stored-place.js';
import { fetchTiles, type Block } from './tiles.js';

/** The sea floor's own cells are about 2 km wide, so this loses none of it. */
const COARSE_ZOOM = FLAT_SEA_ZOOM - 1;

/**
 * Lowers the sea that a place's tiles give as exactly 0 m to the depth that coarser tiles give. Only cells that are
 * flooded at 0 m change, so no flood from there up does. Says whether all the tiles that it needed could be had.
 */
export async function addSeaFloor(block: Block, place: CutPlace, template: string): Promise<boolean> {
  const flat = block.zoom < FLAT_SEA_ZOOM ? [] : flatSeaOf(place);
  if (flat.length === 0) return true;

  // The centre of a cell of the fine grid, counted in cells of the coarse one.
  const inCoarse = (fine: number): number => (fine + 0.5) / 2 ** (block.zoom - COARSE_ZOOM) - 0.5;
  const yOf = (row: number): number =>
    Math.min(Math.max(inCoarse(block.corner.row + row), 0), TILE_SIDE * 2 ** COARSE_ZOOM - 1.5);
  const xOf = (col: number): number => inCoarse(block.corner.col + col);
  const corner = { row: Math.floor(yOf(0)), col: Math.floor(xOf(0)) };
  const [rows, cols] = [
    Math.floor(yOf(block.rows - 1)) - corner.row + 2,
    Math.floor(xOf(block.cols - 1)) - corner.col + 2,
  ];
  const coarse = await orRefusal(() => fetchTiles({ zoom: COARSE_ZOOM, corner, rows, cols }, template));
  if (coarse instanceof Refusal) return false;

  const between = (from: number, to: number, at: number): number => from + (to - from) * (at % 1);
  for (const cell of flat) {
    const y = yOf(Math.floor(cell / block.cols)) - corner.row;
    const x = xOf(cell % block.cols) - corner.col;
    const at = Math.floor(y) * cols + Math.floor(x);
    const north = between(coarse.heights[at], coarse.heights[at + 1], x);
    const south = between(coarse.heights[at + cols], coarse.heights[at + cols + 1], x);
    // In a tile's own steps, which the index sorts fastest.
    const floor = Math.round(256 * between(north, south, y)) / 256;
    if (floor < 0) place.heights[cell] = floor;
  }
  return coarse.missingCount === 0;
}

/** The cells at exactly 0 m that the sea covers at that height. Land at 0 m behind a dike is not among them. */
function flatSeaOf(place: CutPlace): number[] {
  const { heights, seaCells } = place;
  if (seaCells.length === 0 || !heights.includes(0)) return [];
  const isSea = joinedTo(basinsOf(place, 0), seaCells);
  const flat: number[] = [];
  for (let cell = 0; cell < heights.length; cell++) if (heights[cell] === 0 && isSea(cell)) flat.push(cell);
  return flat;
}
