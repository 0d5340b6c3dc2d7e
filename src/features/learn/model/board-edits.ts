import { cellAt, isInside, locationOf, type GridLocation, type GridSize } from '../../../core/grid.js';
import { HIGH, LOW, type Board } from './board.js';

/** This is a stored format. Cells go by row and column, which stay right if another tab resizes the grid. */
export type BoardEdit =
  /** `hidesSource` is for an algorithm that does not show the source. */
  | { kind: 'ground'; cells: GridLocation[]; height: number; hidesSource: boolean }
  | { kind: 'sources'; cells: GridLocation[] }
  | { kind: 'resize'; size: Partial<GridSize>; height: number }
  | { kind: 'heights'; hasHeights: boolean }
  | ({ kind: 'flooding' } & Partial<Pick<Board, 'water' | 'sourceRule'>>);

export function editedBoard(board: Board, edit: BoardEdit): Board {
  if (edit.kind !== 'flooding') return { ...redrawn(board, edit), title: 'A drawn grid', note: undefined };
  return board.isPlain
    ? board
    : { ...board, water: edit.water ?? board.water, sourceRule: edit.sourceRule ?? board.sourceRule };
}

function redrawn(board: Board, edit: Exclude<BoardEdit, { kind: 'flooding' }>): Board {
  if (edit.kind === 'resize')
    return resizedBoard(board, { rows: board.rows, cols: board.cols, ...edit.size }, edit.height);
  if (edit.kind === 'heights') return edit.hasHeights ? { ...board, isPlain: false } : flattened(board);
  const cells = edit.cells.filter((at) => isInside(board, at)).map((at) => cellAt(board, at));
  if (edit.kind === 'sources') return withSourcesToggled(board, cells);
  const drawn = withHeight(board, cells, edit.height);
  // Another tab may have taken the heights away since the stroke was made.
  const fitted = board.isPlain ? flattened(drawn) : drawn;
  return edit.hidesSource ? withSourceOnWater(fitted) : fitted;
}

function withHeight(board: Board, cells: number[], height: number): Board {
  const heights = board.heights.slice();
  for (const cell of cells) heights[cell] = height;
  return { ...board, heights };
}

/** For a grid whose one source is not shown, and so must not end up under the land. */
function withSourceOnWater(board: Board): Board {
  const { heights, sourceCells } = board;
  const isBuried = sourceCells.length === 1 && heights[sourceCells[0]] === HIGH && heights.includes(LOW);
  return isBuried ? { ...board, sourceCells: Int32Array.of(heights.indexOf(LOW)) } : board;
}

/** A stroke that starts on a source removes sources, and any other adds them. */
export function withSourcesToggled(board: Board, cells: number[]): Board {
  const old = [...board.sourceCells];
  const sources = old.includes(cells[0]) ? old.filter((cell) => !cells.includes(cell)) : new Set([...old, ...cells]);
  return { ...board, sourceCells: Int32Array.from(sources) };
}

/** Keeps the top left corner. */
export function resizedBoard(board: Board, size: GridSize, newHeight: number): Board {
  const heights = new Float64Array(size.rows * size.cols).map((_, cell) => {
    const location = locationOf(size, cell);
    return isInside(board, location) ? board.heights[cellAt(board, location)] : newHeight;
  });
  const sources = [...board.sourceCells].map((cell) => locationOf(board, cell)).filter((at) => isInside(size, at));
  return { ...board, ...size, heights, sourceCells: Int32Array.from(sources, (at) => cellAt(size, at)) };
}

/** What stands above the water becomes land, and the rest water. */
function flattened(board: Board): Board {
  const heights = board.heights.map((height) => (height > board.water ? HIGH : LOW));
  return { ...board, heights, water: LOW, isPlain: true, sourceRule: 'always', noDataIsSea: false };
}
