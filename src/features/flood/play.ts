import { positionOf, roundHeightAt } from '../../core/height-axis.js';
import { axisIn } from '../../formats/units.js';
import type { Workspace } from '../../workspace/workspace.js';
import { useUnits } from './units.js';

const WHOLE_RISE_MS = 30_000;
const REDUCED_MOTION_STEP_MS = 1000;
let frame = 0;

/** Raises the sea at an even pace along the slider, until the user takes over. */
export function raiseWater({ store: { getState, setState } }: Workspace, from: number, to: number): void {
  cancelAnimationFrame(frame);
  setState({ height: from, isPlaying: true });
  const { axis } = getState().terrain.chart;
  const started = performance.now();
  const stepMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? REDUCED_MOTION_STEP_MS : 1;
  frame = requestAnimationFrame(function advance(): void {
    if (!getState().isPlaying) return;
    const elapsed = Math.floor((performance.now() - started) / stepMs) * stepMs;
    const position = positionOf(axis, from) + elapsed / WHOLE_RISE_MS;
    const isPlaying = position < positionOf(axis, to);
    const units = useUnits.getState();
    const height = units.toMetres(roundHeightAt(axisIn(units, axis), position));
    setState({ height: isPlaying ? Math.min(Math.max(height, from), to) : to, isPlaying });
    frame = requestAnimationFrame(advance);
  });
}

export const stopPlaying = (workspace?: Workspace): void => workspace?.store.setState({ isPlaying: false });

/** Plays from where the water is, or from the bottom if it is at the top. */
export function togglePlay(workspace: Workspace): void {
  const { isPlaying, height, terrain } = workspace.state;
  const { low, high } = terrain.chart.axis;
  if (isPlaying) stopPlaying(workspace);
  else raiseWater(workspace, height >= high ? low : height, high);
}
