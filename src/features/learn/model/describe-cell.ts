import { metres } from '../../../formats/numbers.js';
import { HIGH, type Board } from './board.js';
import type { SpreadState } from './spread-record.js';
import type { Frame } from './traces.js';
import { WORDS_BY_SPREAD } from './words.js';

function spreadFacts({ held, spread, orderByCell }: SpreadState, cell: number): (string | false)[] {
  const { holder, end } = WORDS_BY_SPREAD[spread];
  const at = held.indexOf(cell);
  return [
    orderByCell[cell] > 0 && `visit ${orderByCell[cell]}`,
    at >= 0 && `number ${end === 'front' ? at + 1 : held.length - at} from the ${end} of the ${holder.toLowerCase()}`,
  ];
}

function factsOf(board: Board, frame: Frame, cell: number, showsSizes: boolean): (string | false)[] {
  const ground = board.heights[cell];
  switch (frame.algorithm) {
    case 'flood':
      return [
        Number.isNaN(ground) ? 'no data' : board.isPlain ? (ground === HIGH ? 'land' : 'water') : metres(ground),
        board.sourceCells.includes(cell) && 'source',
        frame.orderByCell[cell] ? 'flooded' : 'not flooded',
        ...spreadFacts(frame, cell),
      ];
    case 'islands': {
      if (!frame.isLand[cell]) return [`cell ${cell}`, Number.isNaN(ground) ? 'no data' : 'water'];
      const parent = frame.parentByCell[cell];
      const place = parent === cell ? 'root' : `parent ${parent} · root ${frame.rootByCell[cell]}`;
      return [`cell ${cell}`, 'land', place, showsSizes && `size ${frame.sizeByCell[frame.rootByCell[cell]]}`];
    }
    case 'holes': {
      const hole = frame.holeByCell[cell];
      return [hole ? `hole ${hole}` : frame.isSpace[cell] ? 'space' : 'solid', ...spreadFacts(frame, cell)];
    }
  }
}

/** All that the picture shows of a cell, in words. */
export function describeCell(board: Board, frame: Frame, cell: number, showsSizes: boolean): string {
  return factsOf(board, frame, cell, showsSizes).filter(Boolean).join(' · ');
}
