import { basinsOf } from '../basins.js';
import { cellsAround, EIGHT_WAYS, locationOf } from '../grid.js';
import { joinedTo, labelRegions } from '../regions.js';
import type { Coast } from './coast.js';
import type { Trap } from './recipe.js';

/** A trap as laid. `cell` is the one to point at; `partner` is the land across a bridge, or the low cell of a hollow. */
export interface LaidTrap {
  trap: Trap;
  cell: number;
  partner: number;
}

/** Each changes the coast, or gives nothing where there is no room. */
export const LAY_BY_TRAP: Record<Trap, (coast: Coast) => Omit<LaidTrap, 'trap'> | undefined> = {
  bridge(coast) {
    const { heights, water } = coast;
    const distanceByCell = distancesTo(coast, (height) => height > water);
    const landAbout = (cell: number): number[] =>
      cellsAround(coast, cell, EIGHT_WAYS).filter((at) => heights[at] > water);
    const cell = pick(
      coast,
      (at) => distanceByCell[at] === 2 && landAbout(at).length === 1 && !coast.sourceCells.includes(at),
    );
    if (cell === undefined) return undefined;
    heights[cell] = water + 1 + Math.floor(coast.random() * 3);
    return { cell, partner: landAbout(cell)[0] };
  },

  ties(coast) {
    const hollow = digHollow(coast);
    if (!hollow) return undefined;
    const { centre, distanceByCell } = hollow;
    let gate = centre;
    for (let cell = centre; distanceByCell[cell] > 0;) {
      coast.heights[cell] = Math.min(coast.heights[cell], coast.water);
      gate = cell;
      const nearer = cellsAround(coast, cell).filter((next) => distanceByCell[next] < distanceByCell[gate]);
      cell = oneOf(coast, nearer)!;
    }
    return { cell: gate, partner: centre };
  },

  'high-source'(coast) {
    const hollow = digHollow(coast);
    if (!hollow) return undefined;
    const { centre, distanceByCell } = hollow;
    const cell = oneOf(
      coast,
      cellsAround(coast, centre).filter((next) => distanceByCell[next] > 1),
    );
    if (cell === undefined) return undefined;
    coast.heights[cell] = Math.max(coast.heights[cell], coast.water + 2);
    coast.sourceCells.push(cell);
    return { cell, partner: centre };
  },

  basin(coast) {
    const centre = digHollow(coast)?.centre;
    return centre === undefined ? undefined : { cell: centre, partner: centre };
  },
};

/** Whether each laid trap works and no other is there, as one may have spoilt another or made a third. */
export function hasExactly(coast: Coast, laid: LaidTrap[]): boolean {
  const { heights, water, sourceCells } = coast;
  const highSources = sourceCells.filter((cell) => heights[cell] > water);
  const lowSources = sourceCells.filter((cell) => heights[cell] <= water);
  const starts = [...lowSources, ...highSources.flatMap((cell) => cellsAround(coast, cell))];
  const basins = basinsOf(coast, water);
  const isWet = joinedTo(basins, starts);
  const isWetFromSea = joinedTo(basins, lowSources);
  const isLand = new Uint8Array(heights.length);
  for (let cell = 0; cell < heights.length; cell++)
    isLand[cell] = Number(heights[cell] > water ? !highSources.includes(cell) : !isWet(cell));
  const bySides = labelRegions(coast, isLand, 4);

  const worksByTrap: Record<Trap, (trap: LaidTrap) => boolean> = {
    bridge: ({ cell, partner }) =>
      isLand[cell] + isLand[partner] === 2 && bySides.regionByCell[cell] !== bySides.regionByCell[partner],
    ties: ({ cell, partner }) =>
      heights[cell] === water && isWetFromSea(partner) && !joinedTo(basinsOf(coast, water - 1), starts)(partner),
    'high-source': ({ cell, partner }) => heights[cell] > water && isWet(partner) && !isWetFromSea(partner),
    basin: ({ cell }) => heights[cell] < water && !isWet(cell),
  };
  const isLaid = (trap: Trap): boolean => laid.some((each) => each.trap === trap);
  return (
    laid.every((each) => worksByTrap[each.trap](each)) &&
    (isLaid('bridge') || bySides.count === labelRegions(coast, isLand, 8).count) &&
    (isLaid('basin') || heights.every((height, cell) => height > water || isWet(cell)))
  );
}

/** Digs below the water a little way inland: one cell on a small map, and a bowl with sloping sides on a large one. */
function digHollow(coast: Coast): { centre: number; distanceByCell: Int32Array } | undefined {
  const { rows, cols, heights, water, random } = coast;
  const radius = Math.floor(Math.min(rows, cols) / 28);
  const distanceByCell = distancesTo(coast, (height) => height <= water);
  const centre = pick(coast, (cell) => distanceByCell[cell] === 2 + 2 * radius && !coast.sourceCells.includes(cell));
  if (centre === undefined) return undefined;

  const middle = locationOf(coast, centre);
  const depth = 1 + Math.floor(random() * 3) + Math.min(radius, 12);
  const [a, b, c, d] = Array.from({ length: 4 }, () => 0.5 * random() - 0.25);
  // Two waves and three round the shore, so that the hollow is no circle.
  const rimToward = (y: number, x: number): number =>
    Math.max(1 + a * (x * x - y * y) + b * 2 * x * y + c * x * (x * x - 3 * y * y) + d * y * (3 * x * x - y * y), 0.4);
  const reach = 3 * radius;
  for (let row = Math.max(middle.row - reach, 0); row <= Math.min(middle.row + reach, rows - 1); row++) {
    for (let col = Math.max(middle.col - reach, 0); col <= Math.min(middle.col + reach, cols - 1); col++) {
      const cell = row * cols + col;
      const [south, east] = [row - middle.row, col - middle.col];
      const steps = Math.sqrt(south * south + east * east);
      const away = steps / (radius || 1);
      if (distanceByCell[cell] === 0 || away > 3) continue;
      const rim = steps ? rimToward(south / steps, east / steps) : 1;
      if (away <= rim && distanceByCell[cell] > 1)
        heights[cell] = water - 1 - Math.floor((depth - 1) * (1 - away / rim));
      else heights[cell] = water + Math.max(Math.ceil(((heights[cell] - water) * (away - rim)) / (3 - rim)), 1);
    }
  }
  return { centre, distanceByCell };
}

/** Steps north, south, east and west to the nearest cell whose height passes. */
function distancesTo({ rows, cols, heights }: Coast, passes: (height: number) => boolean): Int32Array {
  const distances = new Int32Array(heights.length);
  const far = rows + cols + 2;
  for (let cell = 0; cell < heights.length; cell++) {
    const nearest = Math.min(cell >= cols ? distances[cell - cols] : far, cell % cols ? distances[cell - 1] : far);
    distances[cell] = passes(heights[cell]) ? 0 : nearest + 1;
  }
  for (let cell = heights.length - 1; cell >= 0; cell--) {
    const south = cell + cols < heights.length ? distances[cell + cols] : far;
    distances[cell] = Math.min(distances[cell], south + 1, ((cell + 1) % cols ? distances[cell + 1] : far) + 1);
  }
  return distances;
}

function pick(coast: Coast, fits: (cell: number) => boolean): number | undefined {
  const cells: number[] = [];
  for (let cell = 0; cell < coast.heights.length; cell++) if (fits(cell)) cells.push(cell);
  return oneOf(coast, cells);
}

const oneOf = ({ random }: Coast, cells: number[]): number | undefined => cells[Math.floor(random() * cells.length)];
