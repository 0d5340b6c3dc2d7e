import { BufferAttribute, BufferGeometry, Float32BufferAttribute } from 'three';
import { groundAt, type Model } from './model.js';

/** The level that stands for the underside of the solid. */
const BASE = -1;

type Corner = [x: number, level: number, z: number];
/** Which way a face looks, east and south. A top looks neither way. */
type Facing = [east: number, south: number];

const UP: Facing = [0, 0];
const SIDES: Facing[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Flat faces with four corners each. */
class Faces {
  readonly #attributes: Record<string, number[]> = { position: [], facing: [], owner: [], floats: [] };

  /** Corners go anticlockwise. The last `floating` of them ride up with the water. `owner` is a column's x and z. */
  add(corners: Corner[], facing: Facing, owner: number[] = [0, 0], floating = 0): void {
    for (const at of [0, 1, 2, 0, 2, 3]) {
      this.#attributes.position.push(...corners[at]);
      this.#attributes.facing.push(...facing);
      this.#attributes.owner.push(...owner);
      this.#attributes.floats.push(Number(at >= 4 - floating));
    }
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    const count = this.#attributes.floats.length;
    for (const [name, values] of Object.entries(this.#attributes)) {
      geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / count));
    }
    return geometry;
  }
}

const topOf = (x: number, z: number, width: number, depth: number, level: number): Corner[] => [
  [x, level, z],
  [x, level, z + depth],
  [x + width, level, z + depth],
  [x + width, level, z],
];

/** Nothing here depends on the water height: the vertex shader lifts the water's corners. */
export interface Geometries {
  ground: BufferGeometry;
  cliffs: BufferGeometry;
  waterTop: BufferGeometry;
  /** Where the map's edge cuts through the water. */
  waterSides: BufferGeometry;
}

export function geometriesOf(model: Model): Geometries {
  const [tops, cliffs, waterTop, waterSides] = Array.from({ length: 4 }, () => new Faces());
  waterTop.add(topOf(0, 0, model.cols, model.rows, BASE), UP, undefined, 4);
  if (model.kind === 'columns') addColumns(model, tops, cliffs, waterSides);
  else addRim(model, cliffs, waterSides);
  return {
    ground: model.kind === 'columns' ? tops.toGeometry() : surfaceOf(model),
    cliffs: cliffs.toGeometry(),
    waterTop: waterTop.toGeometry(),
    waterSides: waterSides.toGeometry(),
  };
}

const lowered = ([x, , z]: Corner, level: number): Corner => [x, level, z];

function addColumns(model: Model, tops: Faces, cliffs: Faces, waterSides: Faces): void {
  const { rows, cols } = model;
  for (let z = 0; z < rows; z++) {
    for (let x = 0; x < cols; x++) {
      const level = groundAt(model, x, z);
      const top = topOf(x, z, 1, 1, level);
      tops.add(top, UP, [x, z]);
      SIDES.forEach((facing, side) => {
        const [left, right] = [top[(side + 1) % 4], top[(side + 2) % 4]];
        const [nextX, nextZ] = [x + facing[0], z + facing[1]];
        const isRim = nextX < 0 || nextZ < 0 || nextX === cols || nextZ === rows;
        const foot = isRim ? BASE : groundAt(model, nextX, nextZ);
        if (foot < level) cliffs.add([lowered(left, foot), lowered(right, foot), right, left], facing, [x, z]);
        if (isRim) waterSides.add([left, right, right, left], facing, [x, z], 2);
      });
    }
  }
}

/** Where the surface has its corners along one axis: at both ends, and in the middle of each block. */
function stopsAlong(cells: number, side: number): number[] {
  const middles = Array.from({ length: Math.ceil(cells / side) }, (_, block) => (block + 0.5) * side);
  return [0, ...middles.filter((middle) => middle < cells), cells];
}

function surfaceOf(model: Model): BufferGeometry {
  const [xs, zs] = [model.cols, model.rows].map((cells) => stopsAlong(cells, model.blocks.side));
  const positions = new Float32Array(3 * xs.length * zs.length);
  const corners = new Uint32Array(6 * (xs.length - 1) * (zs.length - 1));
  zs.forEach((z, row) =>
    xs.forEach((x, col) => {
      const at = row * xs.length + col;
      positions.set([x, groundAt(model, x, z), z], 3 * at);
      const [west, north] = [at - 1, at - xs.length];
      if (row && col) corners.set([north - 1, west, at, north - 1, at, north], 6 * (north - row));
    }),
  );
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(corners, 1));
}

function addRim(model: Model, cliffs: Faces, waterSides: Faces): void {
  const { rows, cols, blocks } = model;
  const [xs, zs] = [cols, rows].map((cells) => stopsAlong(cells, blocks.side));
  const corner = (x: number, z: number): Corner => [x, groundAt(model, x, z), z];
  const rims = [
    xs.map((x) => corner(x, rows)),
    zs.map((z) => corner(cols, z)).reverse(),
    xs.map((x) => corner(x, 0)).reverse(),
    zs.map((z) => corner(0, z)),
  ];
  rims.forEach((rim, side) =>
    rim.slice(1).forEach((right, at) => {
      const left = rim[at];
      cliffs.add([lowered(left, BASE), lowered(right, BASE), right, left], SIDES[side]);
      waterSides.add([left, right, right, left], SIDES[side], undefined, 2);
    }),
  );
}
