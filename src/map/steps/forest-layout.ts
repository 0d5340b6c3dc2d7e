import type { Tree } from './forest-folds.js';

/** In slots across and levels down. A node takes one of each. */
type Spot = [x: number, y: number];

export interface PlacedNode {
  /** Undefined for the stand-in for folded cells. */
  cell?: number;
  /** The first cell below it. A stand-in for a stretch of a path has only that one. */
  child?: number;
  size: number;
  root: number;
  at: Spot;
  /** From the parent to this node. A root has none. */
  edge?: Spot[];
}

export interface ForestLayout {
  nodes: PlacedNode[];
  width: number;
  height: number;
}

interface Box {
  width: number;
  height: number;
}

interface Branch extends Box {
  /** The centre of its top node. */
  x: number;
  place: (corner: Spot, root: number, edge?: Spot[]) => PlacedNode[];
}

/** Room on the left for the trunk that leads to wrapped rows. */
const TRUNK = 0.4;
/** A root has its size written above it. */
const ROOT_MARGIN: Box = { width: 0.4, height: 0.4 };

/** Fills rows from the left, as words fill lines. */
function wrap(boxes: Box[], room: number): Box & { corners: Spot[] } {
  let [x, y, width, height] = [0, 0, 0, 0];
  const corners = boxes.map((box): Spot => {
    if (x > 0 && x + box.width > room) [x, y] = [0, height];
    x += box.width;
    width = Math.max(width, x);
    height = Math.max(height, y + box.height);
    return [x - box.width, y];
  });
  return { corners, width, height };
}

function leaf(cell: number | undefined, size: number): Branch {
  return {
    width: 1,
    height: 1,
    x: 0.5,
    place: ([x, y], root, edge) => [{ cell, size, root, at: [x + 0.5, y + 0.5], edge }],
  };
}

/** Weighted trees are flat and very wide, so children that do not fit in one row wrap, and hang from a trunk. */
function branch(tree: Tree, room: number): Branch {
  const below = tree.children.map((child) =>
    branch(child, tree.children.length + tree.folded > 1 ? room - TRUNK : room),
  );
  if (tree.folded > 0) below.push(leaf(undefined, tree.folded));
  if (below.length === 0) return leaf(tree.cell, tree.size);

  const { corners, width, height } = wrap(below, room - TRUNK);
  const indent = corners.at(-1)![1] > 0 ? TRUNK : 0;
  const x = indent + width / 2;
  return {
    width: indent + width,
    height: 1 + height,
    x,
    place([left, top], root, edge) {
      const at: Spot = [left + x, top + 0.5];
      const descendants = below.flatMap((child, nth) => {
        const [childLeft, childTop] = [left + indent + corners[nth][0], top + 1 + corners[nth][1]];
        const childX = childLeft + child.x;
        const trunkX = left + TRUNK / 2;
        const trunk: Spot[] =
          childTop > top + 1
            ? [
                [trunkX, top + 1],
                [trunkX, childTop],
              ]
            : [];
        const route: Spot[] = [at, [at[0], top + 1], ...trunk, [childX, childTop], [childX, childTop + 0.5]];
        return child.place([childLeft, childTop], root, route);
      });
      return [{ cell: tree.cell, child: tree.children[0]?.cell, size: tree.size, root, at, edge }, ...descendants];
    },
  };
}

/** Lays the trees out side by side, in as many rows as `room` slots across make necessary. */
export function layOutForest(trees: Tree[], room: number): ForestLayout {
  const branches = trees.map((tree) => branch(tree, room - ROOT_MARGIN.width));
  const boxes = branches.map((each) => ({
    width: each.width + ROOT_MARGIN.width,
    height: each.height + ROOT_MARGIN.height,
  }));
  const { corners, width, height } = wrap(boxes, room);
  const nodes = branches.flatMap(({ place }, nth) =>
    place([corners[nth][0] + ROOT_MARGIN.width / 2, corners[nth][1] + ROOT_MARGIN.height], trees[nth].cell!),
  );
  return { nodes, width, height };
}
