import { Stop } from '../machine.js';
import type { Site } from './copy.js';
import type { Kind, Memory, Variable } from './variables.js';

// What an edit can make of the variables that are in scope. The host works these out, so they need no compiling.

export interface Place {
  row(): number;
  col(): number;
  /** What a grid holds there. */
  in(grid: Variable): number;
}

/** The latest places alone are tried, so that the number of edits stays small. */
const MOST_PLACES = 5;

const ofKind = ({ visible }: Site, kind: Kind): Variable[] =>
  visible.filter((each) => each.kind === kind && each.form !== 'unshown');
const firstGrid = (site: Site): Variable[] => [...ofKind(site, 'numberGrid'), ...ofKind(site, 'boolGrid')].slice(0, 1);

/** Each cell, and each two whole numbers that the code uses side by side. */
export function placesAt(site: Site, pairedNames: string[][], memory: Memory): Place[] {
  const wholes = ofKind(site, 'int');
  const isPaired = (a: Variable, b: Variable): boolean =>
    pairedNames.some(([first, second]) => first === a.name && second === b.name);
  const pairs = [
    ...wholes.flatMap((a) => wholes.filter((b) => isPaired(a, b)).map((b) => [a, b])),
    ...ofKind(site, 'cell').map((cell) => [cell, cell]),
  ];
  return pairs
    .sort(([a], [b]) => a.id - b.id)
    .slice(-MOST_PLACES)
    .map(([a, b]) => {
      const [row, col] = [() => memory.read(a, 0, 0), () => memory.read(b, 0, 1)];
      return {
        row,
        col,
        in(grid) {
          if (row() < 0 || row() >= memory.read(grid, -1, 0) || col() < 0) throw new Stop('crash');
          return memory.read(grid, row(), col());
        },
      };
    });
}

/** The row and column of each cell, and the sides of the terrain. */
export function wholesAt(site: Site, memory: Memory): { read(): number; isSide: boolean }[] {
  return [0, 1].flatMap((axis) => [
    ...ofKind(site, 'cell').map((cell) => ({ read: () => memory.read(cell, 0, axis), isSide: false })),
    ...firstGrid(site).map((grid) => ({ read: () => memory.read(grid, -1, axis), isSide: true })),
  ]);
}

/** The tests that keep a place on the grid. A helper that has no grid may be given its sides as numbers. */
function boundsAt(site: Site, place: Place, memory: Memory): (() => boolean)[] {
  const [grid] = firstGrid(site);
  const bounds = [place.row, place.col].flatMap((part, axis) => [
    () => part() >= 0,
    ...(grid
      ? [() => part() < memory.read(grid, -1, axis)]
      : ofKind(site, 'int').map((side) => () => part() < memory.read(side))),
  ]);
  return grid ? [...bounds, () => bounds.every((holds) => holds())] : bounds;
}

/** Each test that could be added at a site, and its opposite. */
export function testsAt(site: Site, places: Place[], memory: Memory): (() => boolean)[] {
  const tests = places.flatMap((place) => [
    ...ofKind(site, 'boolGrid').map((grid) => () => place.in(grid) !== 0),
    ...ofKind(site, 'numberGrid').flatMap((grid) =>
      ofKind(site, 'double').map((height) => () => place.in(grid) <= memory.read(height)),
    ),
    ...boundsAt(site, place, memory),
  ]);
  tests.push(...ofKind(site, 'bool').map((flag) => () => memory.read(flag) !== 0));
  return tests.flatMap((test) => [test, () => !test()]);
}
