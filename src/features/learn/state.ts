import { create } from 'zustand';
import { WHOLE_MAP, type Framing } from '../../core/framing.js';
import type { GridLocation } from '../../core/grid.js';
import { SPEED_BY_NAME, type Playhead } from '../../ui/player/playhead.js';
import { plainBoard, type Board } from './model/board.js';
import type { Question } from './model/trace.js';
import { traceOf, type Lesson } from './model/traces.js';
import { variantsFor } from './model/variants.js';
import { Drawing, type DrawingState } from '../../drawing/drawing.js';
import { editedBoard, type BoardEdit } from './model/board-edits.js';
import { packBoard, unpackBoard } from './model/link.js';

/** `high` and `low` draw on a plain grid, and `ground` on a terrain. */
export type Tool = 'high' | 'low' | 'ground' | 'source';

export interface Score {
  right: number;
  asked: number;
  /** The furthest step that has been on the screen. Only a question about a later one counts. */
  seen: number;
}

export const noScore = (seen: number): Score => ({ right: 0, asked: 0, seen });

export interface LearnState extends Playhead, Lesson {
  /** False until the first grid is here. */
  isReady: boolean;
  /** It and the draft follow the drawing, and change only through that. */
  board: Board;
  /** Until the user picks or changes a grid, each algorithm shows its own example. */
  isChosen: boolean;
  isProjecting: boolean;

  isPredicting: boolean;
  score: Score;
  /** On the question whose answer this step shows. Without a guess, it is neither right nor wrong. */
  verdict?: { question: Question; isRight?: boolean; text: string };

  isDrawing: boolean;
  tool: Tool;
  /** Until the user types one, it follows the water. */
  groundHeight?: number;
  /** The board with the stroke that is being drawn. */
  draft?: Board;

  framing: Framing;
  selected?: GridLocation;
}

export const drawing = new Drawing<Board, BoardEdit>({
  key: 'learn-drawing',
  what: 'your drawing',
  first: plainBoard('A blank grid', { rows: 8, cols: 8 }, () => false),
  fromVersion1: ({ grid }: { grid: string }) => unpackBoard(grid),
  edited: editedBoard,
  bytesOf: ({ heights }) => heights.byteLength,
  keyOf: packBoard,
});

export const useLearn = create<LearnState>(() => ({
  isReady: false,
  algorithm: 'flood',
  variants: ['queue'],
  board: drawing.state.sheet,
  isChosen: false,
  step: 0,
  isPlaying: false,
  speed: SPEED_BY_NAME.Medium,
  isProjecting: false,
  isPredicting: false,
  score: noScore(0),
  isDrawing: false,
  tool: 'high',
  framing: WHOLE_MAP,
}));

/** Every change of board, algorithm or variant goes through here: the old step and answers mean nothing in a new run. */
export function startRun(change: Partial<LearnState>): void {
  const old = useLearn.getState();
  const next = {
    ...old,
    step: 0,
    isPlaying: false,
    verdict: undefined,
    draft: undefined,
    ...change,
  };
  next.variants = variantsFor(next.algorithm, next.variants);
  const isResized = next.board.rows !== old.board.rows || next.board.cols !== old.board.cols;
  const step = Math.min(next.step, traceOf(next).lastStep);
  useLearn.setState({
    ...next,
    step,
    score: change.score ?? noScore(step),
    ...(isResized && { framing: WHOLE_MAP, selected: undefined }),
  });
}

export function followDrawing({ sheet: board, draft }: DrawingState<Board>): void {
  const old = useLearn.getState();
  // The stored drawing is all new objects each time that it is read.
  if (board !== old.board && packBoard(board) !== packBoard(old.board)) startRun({ board, isChosen: true });
  if (draft !== useLearn.getState().draft) useLearn.setState({ draft });
}

/** Shows a board, and leaves the user's own drawing as it is. Undo brings back the board before. */
export function replaceBoard(board: Board, change?: Partial<LearnState>): void {
  drawing.show(board === drawing.state.own ? undefined : board, !useLearn.getState().isReady);
  startRun({ board, isChosen: true, isReady: true, ...change });
}
