import { positionOf } from '../../../core/height-axis.js';
import type { OpenTerrain } from '../../../workspace/state.js';

/** Of the drawing. It is large so that its thousands of points can be whole numbers, which are quick to write out. */
const SIDE = 10_000;
export const CHART_BOX = `0 0 ${SIDE} ${SIDE}`;

export const mostLandOf = ({ flood }: OpenTerrain): number => flood.index.landByStep[0] || 1;

/** A count at each height, as steps along the slider's axis. */
export function stepLine({ flood, chart }: OpenTerrain, countByStep: Int32Array, most: number): string {
  const yOf = (step: number): number => Math.round(SIDE * (1 - countByStep[step] / most));
  const xOf = (step: number): number => Math.round(SIDE * positionOf(chart.axis, flood.index.levelByStep[step]));
  return `M0 ${yOf(0)}${chart.steps.map((step) => `H${xOf(step)}V${yOf(step)}`).join('')}H${SIDE}`;
}

export const landLine = (terrain: OpenTerrain): string =>
  stepLine(terrain, terrain.flood.index.landByStep, mostLandOf(terrain));
export const landArea = (terrain: OpenTerrain): string => `${landLine(terrain)}V${SIDE}H0Z`;
