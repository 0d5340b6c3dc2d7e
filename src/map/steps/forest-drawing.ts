import type { Viewport } from '../camera.js';
import { drawPill, FONT_FAMILY, type Pen } from '../cell-marks.js';
import { GRID, inTheme, type Theme } from '../grid-colors.js';
import { foldsOf, type ShownForest } from './forest-folds.js';
import { layOutForest, type ForestLayout, type PlacedNode } from './forest-layout.js';
import type { ForestState } from './forest.js';
import { treeColor } from './step-looks.js';

/** The drawing's own units, in which the text is EM high. */
const EM = 10;
const [LOWEST_LEVEL, HIGHEST_LEVEL] = [21, 30];
const NODE_HEIGHT = 16;
const DIGIT = 6.5;
/** For the note above the first roots. */
const HEADROOM = 4;
/** In pixels. A forest is folded rather than drawn with smaller text. */
const SMALLEST_TEXT = 9;

export interface FittedForest extends ShownForest, ForestLayout {
  /** The width of a slot and the height of a level, in the drawing's units. */
  slot: number;
  level: number;
  /** Pixels to a unit. */
  scale: number;
}

/** The fullest form of the forest that can be read in the box, or else the shortest. Its text is at most `em` high. */
export function fitForest(forest: ForestState, box: Viewport, em: number): FittedForest {
  const slot = 11 + DIGIT * Math.max(String(forest.isLand.length - 1).length, 2.4);
  const scales = [1, 0.8, 0.65].map((share) => Math.max(share * em, SMALLEST_TEXT) / EM);
  let last!: ShownForest & ForestLayout;
  for (const shown of foldsOf(forest)) {
    // Children that wrap make a flat tree look tall, so smaller text is better where it saves a row.
    const layouts = scales.map((scale) => layOutForest(shown.trees, box.width / scale / slot));
    last = { ...shown, ...layouts.find(({ height }) => height <= layouts.at(-1)!.height)! };
    if ((last.height * LOWEST_LEVEL + HEADROOM) * scales.at(-1)! <= box.height) break;
  }
  const { width, height } = last;
  const level = Math.min(Math.max(((box.height / em) * EM - HEADROOM) / height, LOWEST_LEVEL), HIGHEST_LEVEL);
  const most = Math.min(em / EM, box.width / (width * slot), box.height / (height * level + HEADROOM));
  // The browser draws letters anew at each new size, so the text's size goes by half pixels.
  return { ...last, slot, level, scale: Math.floor(most * EM * 2 + 0.01) / EM / 2 };
}

export interface ForestPicture {
  forest: ForestState;
  /** The cell in hand. */
  cell?: number;
  /** What is written above a root. */
  noteOf: (root: number) => string | undefined;
}

/** At the top of its box, in the middle. */
export function drawForest(pen: Pen, box: Viewport, fitted: FittedForest, picture: ForestPicture, theme: Theme): void {
  const { nodes, width, slot, level, scale } = fitted;
  const { forest, noteOf } = picture;
  const onPaths = new Set([picture.cell, ...forest.paths.flat()]);
  const isOnPath = ({ cell }: PlacedNode): boolean => cell !== undefined && onPaths.has(cell);
  const [ink, paper, line, accent] = [GRID.ink, GRID.paper, GRID.line, GRID.accent].map((each) => inTheme(each, theme));
  pen.translate((box.width - width * slot * scale) / 2, HEADROOM * scale);
  pen.scale(scale, scale);
  pen.font = `500 ${EM}px ${FONT_FAMILY}`;
  pen.lineJoin = 'round';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';

  function drawEdges(some: PlacedNode[], lineWidth: number, strokeStyle: string): void {
    pen.beginPath();
    for (const { edge = [] } of some)
      edge.forEach(([x, y], nth) => pen[nth ? 'lineTo' : 'moveTo'](x * slot, y * level));
    Object.assign(pen, { lineWidth, strokeStyle }).stroke();
  }
  const hung = nodes.filter(({ cell }) => forest.hung.includes(cell!));
  const found = nodes.filter(({ cell, child }) => onPaths.has(cell ?? child ?? -1));
  drawEdges(nodes, 1, line);
  if (forest.paths.length > 0) drawEdges(found, 2.2, ink);
  drawEdges(hung, 3.5, accent);

  Object.assign(pen, { lineWidth: 0.6, strokeStyle: line });
  for (const node of nodes) {
    const { cell, size, root } = node;
    const [x, y] = [node.at[0] * slot, node.at[1] * level];
    const isFound = isOnPath(node);
    const fill = cell === undefined ? paper : isFound ? ink : inTheme(treeColor(root, forest.sizeByCell[root]), theme);
    drawPill(pen, fill, x - slot / 2 + 2, y - NODE_HEIGHT / 2, slot - 4, NODE_HEIGHT, NODE_HEIGHT / 2);
    if (cell !== undefined && !isFound) pen.stroke();
    pen.fillStyle = isFound ? paper : ink;
    pen.fillText(String(cell ?? `+${size}`), x, y + 0.5);
    pen.fillStyle = ink;
    if (cell === root) pen.fillText(noteOf(root) ?? '', x, y + 1.5 - NODE_HEIGHT);
  }
}
