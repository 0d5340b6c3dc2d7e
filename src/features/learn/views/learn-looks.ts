import { GRID, HOLE_COLORS, holeColor, TREE_COLORS } from '../../../map/grid-colors.js';
import type { LegendEntry } from '../../../map/legend.js';
import { rootsOf } from '../../../map/steps/forest.js';
import { ORDER_TINTS, orderLook } from '../../../map/steps/order-tints.js';
import { dryLooks, forestLook, type CellLook } from '../../../map/steps/step-looks.js';
import { THREAD, type StepPicture } from '../../../map/steps/step-marks.js';
import type { Tag } from '../../../map/steps/step-tags.js';
import { HIGH, type Board } from '../model/board.js';
import type { FloodState } from '../model/flood-trace.js';
import type { HolesState } from '../model/holes-trace.js';
import type { Frame, Lesson } from '../model/traces.js';

const flatLook = (fill: string): CellLook => ({ fill, ink: GRID.ink });
const [LAND, UNREACHED] = [GRID.plainLand, GRID.unreached].map(flatLook);
const [SPACE, SOLID, SCANNED] = [GRID.space, GRID.solid, GRID.scanned].map(flatLook);

function holesLook(state: HolesState, isTinted: boolean, cell: number): CellLook {
  const hole = state.holeByCell[cell];
  if (!hole) return state.isSpace[cell] ? SPACE : cell <= state.scanned ? SCANNED : SOLID;
  if (isTinted) return orderLook(state.orderByCell[cell], state.markedInAll, hole);
  return { fill: holeColor(hole), ink: GRID.lightInk, text: hole };
}

/** A plain grid has no heights to show, so its flooded cells show their order. */
function floodLooks({ heights, isPlain }: Board, { orderByCell, markedInAll }: FloodState): StepPicture['lookOf'] {
  const dry = dryLooks(heights);
  return (cell) => {
    const order = orderByCell[cell];
    if (order) return orderLook(order, markedInAll, isPlain ? order : dry[cell].text);
    return !isPlain ? dry[cell] : heights[cell] === HIGH ? LAND : UNREACHED;
  };
}

/** Alone, Holes colours each hole. Beside another run, it shows the order, which is all that differs. */
export function pictureOf(board: Board, frame: Frame, isCompared: boolean, tags: Tag[]): StepPicture {
  const marks = { cell: frame.cell, neighbor: frame.neighbor, tags };
  if (frame.algorithm === 'islands') {
    const lookOf = (cell: number): CellLook => forestLook(board.heights, frame, cell);
    return { ...marks, lookOf, hasCaptions: true, ringed: rootsOf(frame).roots, paths: frame.paths };
  }
  const held = frame.spread === 'recursion' ? { thread: frame.held } : { ringed: frame.held };
  return frame.algorithm === 'flood'
    ? { ...marks, ...held, lookOf: floodLooks(board, frame), sources: board.sourceCells }
    : { ...marks, ...held, lookOf: (cell) => holesLook(frame, isCompared, cell) };
}

const flat = (text: string, color: string): LegendEntry => ({ text, pattern: 'flat', colors: [color] });
const ringed = (text: string, color: string): LegendEntry => ({ text, pattern: 'disc', colors: [color, color] });
const byOrder = (text: string): LegendEntry => ({
  text: `${text}, in order`,
  pattern: 'ramp',
  colors: ORDER_TINTS,
});

export function legendOf({ algorithm, variants, board }: Lesson): LegendEntry[] {
  if (algorithm === 'islands') {
    return [
      { text: 'Land, by tree', pattern: 'ramp', colors: TREE_COLORS.slice(0, 3) },
      ringed('Root', TREE_COLORS[0]),
      flat('Alone', GRID.alone),
      flat('Water', GRID.quietWater),
    ];
  }
  const isTinted = algorithm === 'flood' || variants.length > 1;
  const ground = isTinted ? ORDER_TINTS[0] : HOLE_COLORS[0];
  const waiting = variants.filter((variant) => variant !== 'recursion');
  const held: LegendEntry[] = [
    ...(waiting.length > 0 ? [ringed(`In the ${waiting.join(' or ')}`, ground)] : []),
    ...(variants.includes('recursion')
      ? [{ text: 'Call stack', pattern: 'line', colors: [ground, THREAD] } as const]
      : []),
  ];
  if (algorithm === 'holes') {
    const hole = isTinted ? byOrder('Numbered') : flat('Hole', HOLE_COLORS[0]);
    return [flat('Solid', GRID.solid), flat('Scanned', GRID.scanned), flat('Space', GRID.space), hole, ...held];
  }
  const dry = board.isPlain
    ? [flat('Land', GRID.plainLand), flat('Water', GRID.unreached)]
    : [flat('Dry', GRID.land[8])];
  return [
    ...dry,
    byOrder('Flooded'),
    ...held,
    { text: 'Source', pattern: 'disc', colors: [GRID.lightInk, GRID.water] },
  ];
}
