import { pack, unpack } from '../../../formats/link/packing.js';
import { MAX_PACKED_LENGTH } from '../../../formats/link/share-link.js';
import { HIGH, LOW, MAX_SIDE, type Board } from './board.js';
import { CONTRASTS } from './contrasts.js';
import { ALGORITHMS } from './trace.js';
import type { Lesson } from './traces.js';
import { courseVariantOf, variantsOf, type Variant } from './variants.js';

/** What a link to Learn says. This is a stored format, and so is the numbering of the steps. */
export interface LearnLink extends Lesson {
  step: number;
  isPredicting?: boolean;
  isProjecting?: boolean;
}

/** A Learn link carries no file and no edits, so a grid of long decimals may take their room too. */
const GRID_FIELDS = ['grid', 'grid2', 'grid3'];
const LONGEST_TITLE = 200;
const NEW_LINE = 10;

const packedByBoard = new WeakMap<Board, string>();

/** A line of JSON, then the heights and the sources in binary: as text, the largest grids would not fit a link. */
export function packBoard(board: Board): string {
  if (packedByBoard.has(board)) return packedByBoard.get(board)!;
  const { title, note, rows, cols, water, sourceRule, noDataIsSea, isPlain, heights, sourceCells } = board;
  const facts = { title: title.slice(0, LONGEST_TITLE), note, rows, cols, water, rule: sourceRule };
  const head = JSON.stringify({ ...facts, sea: noDataIsSea || undefined, plain: isPlain || undefined });
  const body = new DataView(new ArrayBuffer(8 * heights.length + 2 * sourceCells.length));
  heights.forEach((height, cell) => body.setFloat64(8 * cell, height));
  sourceCells.forEach((cell, nth) => body.setUint16(8 * heights.length + 2 * nth, cell));
  const packed = pack(Uint8Array.from([...new TextEncoder().encode(head), NEW_LINE, ...new Uint8Array(body.buffer)]));
  packedByBoard.set(board, packed);
  return packed;
}

function check(isSound: boolean): void {
  if (!isSound) throw new Error('This is not a grid.');
}

/** Throws on damage. */
export function unpackBoard(packed: string): Board {
  const bytes = unpack(packed);
  const bodyAt = bytes.indexOf(NEW_LINE) + 1;
  const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, bodyAt)));
  const { title, note, rows, cols, water, rule, sea, plain } = head;
  check(typeof title === 'string' && (note === undefined || typeof note === 'string'));
  check([rows, cols].every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE));
  check((plain ? water === LOW : Number.isFinite(water)) && (rule === 'always' || rule === 'reached'));

  const body = new DataView(bytes.buffer, bodyAt);
  const cells = rows * cols;
  const sources = (body.byteLength - 8 * cells) / 2;
  check(Number.isInteger(sources) && sources >= 0 && sources <= MAX_SIDE ** 2);
  const heights = new Float64Array(cells).map((_, cell) => body.getFloat64(8 * cell));
  const sourceCells = new Int32Array(sources).map((_, nth) => body.getUint16(8 * cells + 2 * nth));
  check(heights.every((height) => (plain ? height === LOW || height === HIGH : Math.abs(height) !== Infinity)));
  check(sourceCells.every((cell) => cell < cells));
  return {
    title,
    note,
    rows,
    cols,
    heights,
    sourceCells,
    water,
    sourceRule: rule,
    noDataIsSea: Boolean(sea),
    isPlain: Boolean(plain),
  };
}

/** A contrast's grid goes by its name, which keeps a lecture's links short enough to read and to edit. */
function gridFields(board: Board): Record<string, string> {
  const packed = packBoard(board);
  const example = CONTRASTS.find((contrast) => packBoard(contrast.board) === packed)?.id;
  if (example) return { example };
  const pieces = GRID_FIELDS.map((name, at) => [
    name,
    packed.slice(at * MAX_PACKED_LENGTH, (at + 1) * MAX_PACKED_LENGTH),
  ]);
  return Object.fromEntries(pieces.filter(([, piece]) => piece));
}

export function writeLearnLink(link: LearnLink): Record<string, string> {
  const { algorithm, variants, board, step, isPredicting, isProjecting } = link;
  return {
    algorithm,
    ...(variants.join() !== courseVariantOf(algorithm) && { with: variants.join() }),
    step: String(step),
    ...(isPredicting && { predict: '1' }),
    ...(isProjecting && { projector: '1' }),
    ...gridFields(board),
  };
}

/** Throws on damage. */
export function readLearnLink(fields: Record<string, string>): LearnLink {
  const algorithm = ALGORITHMS.find((name) => name === fields.algorithm);
  if (!algorithm || !/^\d+$/.test(fields.step)) throw new Error('The algorithm or the step is missing.');
  const variants = [...new Set((fields.with ?? courseVariantOf(algorithm)).split(','))] as Variant[];
  if (variants.length > 2 || variants.some((variant) => !variantsOf(algorithm).includes(variant))) {
    throw new Error('These are not one or two variants of the algorithm.');
  }
  const board =
    CONTRASTS.find(({ id }) => id === fields.example)?.board ??
    unpackBoard(GRID_FIELDS.map((name) => fields[name] ?? '').join(''));
  return {
    algorithm,
    variants,
    board,
    step: Number(fields.step),
    isPredicting: fields.predict === '1',
    isProjecting: fields.projector === '1',
  };
}
