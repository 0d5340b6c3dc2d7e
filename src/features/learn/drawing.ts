import { addHistoryStep } from '../../address/router.js';
import type { GridSize } from '../../core/grid.js';
import { addHeights } from '../../core/height-axis.js';
import { editedBoard, type BoardEdit } from './model/board-edits.js';
import { HIGH, LOW, plainBoard } from './model/board.js';
import { packBoard } from './model/link.js';
import { drawing, replaceBoard, useLearn, type LearnState, type Tool } from './state.js';

const { getState, setState } = useLearn;

/** A source matters to a flood, and to the land that a terrain's flood leaves. */
export function toolsFor({ board, algorithm }: Pick<LearnState, 'board' | 'algorithm'>): Tool[] {
  if (!board.isPlain) return ['ground', 'source'];
  if (algorithm === 'holes') return ['low', 'high'];
  return algorithm === 'flood' ? ['high', 'low', 'source'] : ['high', 'low'];
}

export function toolOf(state: LearnState): Tool {
  const tools = toolsFor(state);
  return tools.includes(state.tool) ? state.tool : tools[0];
}

export const groundHeightOf = ({ groundHeight, board }: LearnState): number =>
  groundHeight ?? addHeights(board.water, 1);

export function setDrawing(isDrawing: boolean): void {
  if (isDrawing && !getState().isDrawing) addHistoryStep();
  setState({ isDrawing, isPlaying: false, tool: toolsFor(getState())[0] });
}

export const brush = drawing.brush((cells, board) => {
  const state = getState();
  const tool = toolOf(state);
  const edit: BoardEdit =
    tool === 'source'
      ? { kind: 'sources', cells }
      : {
          kind: 'ground',
          cells,
          height: { high: HIGH, low: LOW, ground: groundHeightOf(state) }[tool],
          hidesSource: !toolsFor(state).includes('source'),
        };
  const { title, note } = board;
  return packBoard({ ...editedBoard(board, edit), title, note }) === packBoard(board) ? undefined : edit;
});

/** Holes are dug out of solid, and islands are drawn on water. */
const blankIsHigh = (): boolean => getState().algorithm === 'holes';

export function resize(size: Partial<GridSize>): void {
  drawing.resize({ kind: 'resize', size, height: getState().board.water + (blankIsHigh() ? HIGH : LOW) });
}

/** A blank grid does not replace the kept drawing until something is drawn on it. */
export function clear(size: GridSize = getState().board): void {
  setDrawing(true);
  replaceBoard(plainBoard('A blank grid', size, blankIsHigh));
  setState({ tool: toolsFor(getState())[0] });
}

export const setHasHeights = (hasHeights: boolean): void => drawing.adjust({ kind: 'heights', hasHeights });
