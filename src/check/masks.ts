import { cellsAround, edgeCells, EIGHT_WAYS, type GridSize } from '../core/grid.js';
import { labelRegions, type Neighbors, type Regions } from '../core/regions.js';
import { Forest } from '../core/union-find.js';

/** 1 or 0 for each cell, in row order. It never changes once it is made. */
export type Mask = Uint8Array;

/** Most mistakes share most of their work, and on a large map each pass over a mask counts. */
function oncePerMask<Rest extends unknown[], Result>(work: (mask: Mask, ...rest: Rest) => Result): typeof work {
  const resultByMask = new WeakMap<Mask, Result>();
  return (mask, ...rest) => {
    if (!resultByMask.has(mask)) resultByMask.set(mask, work(mask, ...rest));
    return resultByMask.get(mask)!;
  };
}

export const countCells = oncePerMask((mask): number => {
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) count += mask[cell];
  return count;
});

export const inverse = oncePerMask((mask): Mask => {
  const others = new Uint8Array(mask.length);
  for (let cell = 0; cell < mask.length; cell++) others[cell] = mask[cell] ^ 1;
  return others;
});

const countJoinedAtCorners = oncePerMask((mask, size: GridSize) => labelRegions(size, mask, 8).count);

export function countGroups(size: GridSize, mask: Mask, neighbors: Neighbors): number {
  return neighbors === 8 ? countJoinedAtCorners(mask, size) : labelRegions(size, mask, neighbors).count;
}

export function countGroupsOfSeveral({ count, regionByCell }: Regions): number {
  const sizeByRegion = new Int32Array(count + 1);
  for (let cell = 0; cell < regionByCell.length; cell++) sizeByRegion[regionByCell[cell]]++;
  return sizeByRegion.subarray(1).filter((cells) => cells > 1).length;
}

export function withoutEdge(size: GridSize, mask: Mask): Mask {
  const inner = mask.slice();
  for (const cell of edgeCells(size)) inner[cell] = 0;
  return inner;
}

/** The roots when only inner cells are joined to their eight neighbours: of the inner cells, and of all. */
export const joinFromInside = oncePerMask((mask, size: GridSize): { innerRoots: number; roots: number } => {
  const { count, regionByCell } = labelRegions(size, withoutEdge(size, mask), 8);
  const forest = new Forest(count + 1);
  let [groups, strays] = [count, 0];
  for (const cell of edgeCells(size).filter((each) => mask[each] === 1)) {
    const [first, ...others] = cellsAround(size, cell, EIGHT_WAYS)
      .map((neighbor) => regionByCell[neighbor])
      .filter((region) => region > 0);
    if (!first) strays++;
    for (const other of others) {
      if (forest.find(first) !== forest.find(other)) groups--;
      forest.union(first, other);
    }
  }
  return { innerRoots: groups, roots: groups + strays };
});
