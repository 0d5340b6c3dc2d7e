import { create } from 'zustand';
import { addHeights } from '../../core/height-axis.js';
import type { WorkspaceState } from '../../workspace/state.js';
import { useUnits } from './units.js';

export type Tool = 'look' | 'source' | 'wall' | 'channel';

export interface Tools {
  tool: Tool;
  /** Until the user types one, a tool's height follows the water. */
  heightByTool: Partial<Record<Tool, number>>;
  /** The flood whose edit's message the user has closed. */
  closedRevision?: number;
  /** Why the last stroke was no edit, for as long as that flood is on the screen. */
  idleStroke?: { revision: number; why: string };
}

export const useTools = create<Tools>(() => ({ tool: 'look', heightByTool: {} }));

/** A blank terrain has nothing to look at, so it opens ready to be drawn on. */
export function resetTools({ document: { origin, edits } }: WorkspaceState): void {
  const tool = origin.kind === 'blank' && edits.length === 0 ? 'channel' : 'look';
  useTools.setState({ tool, heightByTool: {} }, true);
}

export const setTool = (tool: Tool): void => useTools.setState({ tool, idleStroke: undefined });

export function setToolHeight(height: number): void {
  useTools.setState(({ tool, heightByTool }) => ({ heightByTool: { ...heightByTool, [tool]: height } }));
}

/**
 * The height that the user typed. Without one, it is that of their last such edit, if a wall of that height is above
 * the water or a channel is not. Failing that, a wall is well clear of the water, and a channel just under it.
 */
export function toolHeightOf({ height, terrain, document }: WorkspaceState, { tool, heightByTool }: Tools): number {
  const last = document.edits.findLast(({ kind }) => kind === tool);
  const used = last && 'height' in last && last.height > height === (tool === 'wall') ? last.height : undefined;
  const rise = useUnits.getState().toMetres(terrain.chart.axis.unit * (tool === 'wall' ? 10 : -1));
  return heightByTool[tool] ?? used ?? addHeights(height, rise);
}
