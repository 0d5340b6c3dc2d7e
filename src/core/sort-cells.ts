/** The cells that have a height, lowest first. */
export interface SortedCells {
  /** The last cell of each run of equal heights is stored as `~cell`, so that a sweep need not read the heights. */
  order: Int32Array;
  distinctHeights: number;
  extrema: [lowest: number, highest: number];
}

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
/** Elevation tiles give heights in these parts of a metre. It is a power of two, so scaling by it is exact. */
const TILE_PARTS = 256;
const LONGEST_INSERTION_SORT = 48;
const UPPER_HALVES = 1 << 16;

/** Exact, and linear in the cells whatever the heights are. `scratch` has a slot for each cell, and is overwritten. */
export function sortCells(heights: Float64Array, scratch: Int32Array): SortedCells {
  const { lowest, highest, count, parts, areFloats } = factsOf(heights);
  const sorted =
    parts && (highest - lowest) * parts <= Math.max(count >> 1, DIGIT_MASK)
      ? sortByCounting(heights, count, lowest, highest, parts)
      : areFloats && count > UPPER_HALVES
        ? sortFloats(heights, count, scratch)
        : sortByBits(heights, count, scratch);
  return { ...sorted, extrema: count > 0 ? [lowest, highest] : [NaN, NaN] };
}

interface HeightFacts {
  lowest: number;
  highest: number;
  count: number;
  /** What makes every height a whole number, if 1 or `TILE_PARTS` does. */
  parts?: number;
  /** Every height fits in a 32-bit float, as those of most GeoTIFFs do. */
  areFloats: boolean;
}

function factsOf(heights: Float64Array): HeightFacts {
  let lowest = Infinity;
  let highest = -Infinity;
  let count = 0;
  let allWhole = true;
  let allInParts = true;
  let areFloats = true;
  for (let cell = 0; cell < heights.length; cell++) {
    const height = heights[cell];
    if (height !== height) continue;
    count++;
    if (height < lowest) lowest = height;
    if (height > highest) highest = height;
    if (height !== Math.fround(height)) areFloats = false;
    if (height === (height | 0)) continue;
    allWhole = false;
    if (height * TILE_PARTS !== ((height * TILE_PARTS) | 0)) allInParts = false;
  }
  return {
    lowest,
    highest,
    count,
    areFloats,
    parts: count > 0 && allInParts ? (allWhole ? 1 : TILE_PARTS) : undefined,
  };
}

type Order = Omit<SortedCells, 'extrema'>;

function sortByCounting(heights: Float64Array, count: number, lowest: number, highest: number, parts: number): Order {
  const endByRise = new Int32Array((highest - lowest) * parts + 1);
  for (let cell = 0; cell < heights.length; cell++) {
    const rise = (heights[cell] - lowest) * parts;
    if (rise === rise) endByRise[rise | 0]++;
  }
  countsToStarts(endByRise);
  const order = new Int32Array(count);
  for (let cell = 0; cell < heights.length; cell++) {
    const rise = (heights[cell] - lowest) * parts;
    if (rise === rise) order[endByRise[rise | 0]++] = cell;
  }
  let distinctHeights = 0;
  for (const end of endByRise) {
    if (order[end - 1] < 0) continue;
    order[end - 1] = ~order[end - 1];
    distinctHeights++;
  }
  return { order, distinctHeights };
}

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** Flipping the bits of negatives makes unsigned order the numeric order. Setting the sign bit joins -0 to 0. */
function keyOfFloat(height: number): number {
  float[0] = height;
  return height < 0 ? ~floatBits[0] : floatBits[0] | (1 << 31);
}

/** Deals the cells out by the upper half of each float's bits. Each pile is then small enough to sort in the cache. */
function sortFloats(heights: Float64Array, count: number, keys: Int32Array): Order {
  const endByUpper = new Int32Array(UPPER_HALVES);
  for (let cell = 0; cell < heights.length; cell++) {
    if (heights[cell] === heights[cell]) endByUpper[keyOfFloat(heights[cell]) >>> 16]++;
  }
  const largest = endByUpper.reduce((most, size) => Math.max(most, size));
  countsToStarts(endByUpper);
  const order = new Int32Array(count);
  for (let cell = 0; cell < heights.length; cell++) {
    if (heights[cell] !== heights[cell]) continue;
    const key = keyOfFloat(heights[cell]);
    const at = endByUpper[key >>> 16]++;
    keys[at] = key;
    order[at] = cell;
  }

  const [spareKeys, spareCells] = [new Int32Array(largest), new Int32Array(largest)];
  let start = 0;
  for (const end of endByUpper) {
    if (end - start > 1) {
      const [pileKeys, pile] = [keys.subarray(start, end), order.subarray(start, end)];
      radixPass(pileKeys, pile, spareKeys, spareCells, 0, 8);
      radixPass(spareKeys.subarray(0, end - start), spareCells, pileKeys, pile, 8, 8);
    }
    start = end;
  }
  return { order, distinctHeights: markEnds(keys, order, 0, count) };
}

/** Marks the last cell of each run of equal keys, and counts the runs. */
function markEnds(keys: Int32Array, order: Int32Array, start: number, end: number): number {
  let runs = 0;
  for (let at = start; at < end; at++) {
    if (at + 1 < end && keys[at] === keys[at + 1]) continue;
    order[at] = ~order[at];
    runs++;
  }
  return runs;
}

/** Sorts by the upper 32 bits of each double, then settles each run of ties by the lower 32. */
function sortByBits(heights: Float64Array, count: number, scratch: Int32Array): Order {
  const words = new Int32Array(heights.buffer, heights.byteOffset, heights.length * 2);
  const order = new Int32Array(count);
  const keys = new Int32Array(count);
  const spareKeys = new Int32Array(count);
  for (let cell = 0, at = 0; cell < heights.length; cell++) {
    const height = heights[cell];
    if (height !== height) continue;
    // As in `keyOfFloat`.
    spareKeys[at] = height < 0 ? ~words[2 * cell + 1] : words[2 * cell + 1] | (1 << 31);
    scratch[at++] = cell;
  }
  radixSort(spareKeys, scratch.subarray(0, count), keys, order);

  let distinctHeights = 0;
  for (let start = 0, end = 1; start < count; start = end++) {
    const upper = keys[start];
    while (end < count && keys[end] === upper) end++;
    if (end - start > 1) {
      for (let at = start; at < end; at++) keys[at] = words[2 * order[at]] ^ ~(upper >> 31);
      sortRun(keys, order, start, end, spareKeys, scratch);
    }
    distinctHeights += markEnds(keys, order, start, end);
  }
  return { order, distinctHeights };
}

function sortRun(
  keys: Int32Array,
  cells: Int32Array,
  start: number,
  end: number,
  spareKeys: Int32Array,
  spareCells: Int32Array,
): void {
  if (end - start > LONGEST_INSERTION_SORT) {
    let sortedTo = start + 1;
    while (sortedTo < end && keys[sortedTo - 1] >>> 0 <= keys[sortedTo] >>> 0) sortedTo++;
    if (sortedTo === end) return;
    spareKeys.set(keys.subarray(start, end));
    spareCells.set(cells.subarray(start, end));
    const length = end - start;
    radixSort(spareKeys.subarray(0, length), spareCells, keys.subarray(start, end), cells.subarray(start, end));
    return;
  }
  for (let from = start + 1; from < end; from++) {
    const key = keys[from];
    const cell = cells[from];
    let to = from;
    for (; to > start && keys[to - 1] >>> 0 > key >>> 0; to--) {
      keys[to] = keys[to - 1];
      cells[to] = cells[to - 1];
    }
    keys[to] = key;
    cells[to] = cell;
  }
}

const startByDigit = new Int32Array(DIGIT_MASK + 1);

/** Sorts pairs by unsigned key into the second two arrays, using the first two as room to work in. */
function radixSort(keys: Int32Array, cells: Int32Array, sortedKeys: Int32Array, sortedCells: Int32Array): void {
  radixPass(keys, cells, sortedKeys, sortedCells, 0);
  radixPass(sortedKeys, sortedCells, keys, cells, DIGIT_BITS);
  radixPass(keys, cells, sortedKeys, sortedCells, 2 * DIGIT_BITS);
}

function radixPass(
  keys: Int32Array,
  cells: Int32Array,
  toKeys: Int32Array,
  toCells: Int32Array,
  shift: number,
  bits = DIGIT_BITS,
): void {
  const mask = (1 << bits) - 1;
  const starts = startByDigit.subarray(0, mask + 1).fill(0);
  for (let at = 0; at < keys.length; at++) starts[(keys[at] >>> shift) & mask]++;
  countsToStarts(starts);
  for (let at = 0; at < keys.length; at++) {
    const to = starts[(keys[at] >>> shift) & mask]++;
    toKeys[to] = keys[at];
    toCells[to] = cells[at];
  }
}

/** Turns the size of each bucket into the place where it starts. */
export function countsToStarts(counts: Int32Array): void {
  for (let bucket = 0, start = 0; bucket < counts.length; bucket++) {
    const count = counts[bucket];
    counts[bucket] = start;
    start += count;
  }
}
