import type { Viewport } from './camera.js';
import { drawSource, FONT_FAMILY, type Pen } from './cell-marks.js';
import type { LegendEntry } from './legend.js';
import { COLORS } from './palette.js';
import { drawDrownedMark } from './town-marks.js';

/** What makes a picture of a map stand alone: its words above, and its legend below. */
export interface Surround {
  title: string;
  caption: string;
  /** The one number to take away, written large. */
  figure?: { amount: string; words: string };
  legend: LegendEntry[];
  credit?: string;
}

type DrawMap = (pen: Pen, viewport: Viewport) => void;

const HEAD = 84;
const MARGIN = 20;
const SWATCH = 16;
const RAMP = 56;
const LINE = 24;
const CREDIT_LINE = 16;
const [LEGEND_FONT, CREDIT_FONT] = [13, 11].map((size) => `${size}px ${FONT_FAMILY}`);

/** Items in rows that are at most `width` long. */
function inRows<Item>(items: Item[], width: number, widthOf: (item: Item) => number): Item[][] {
  const rows: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if ((used += widthOf(item)) > width) {
      rows.push([]);
      used = widthOf(item);
    }
    rows.at(-1)!.push(item);
  }
  return rows;
}

function footOf(pen: Pen, width: number, { legend, credit }: Surround) {
  pen.font = LEGEND_FONT;
  const legendRows = inRows(legend, width - MARGIN, (entry) => entryWidth(pen, entry));
  pen.font = CREDIT_FONT;
  const creditRows = inRows(credit?.split(' ') ?? [], width - 2 * MARGIN, (word) => pen.measureText(`${word} `).width);
  return { legendRows, creditRows, height: 20 + LINE * legendRows.length + CREDIT_LINE * creditRows.length };
}

/** Pixels to each of the pen's units, in a saved picture. */
export const POSTER_SCALE = 2;
export const POSTER_WIDTH = 1200;

/** For a map that is `aspect` times as wide as it is high, within reason. */
export const mapHeightFor = (width: number, aspect: number): number =>
  Math.round(Math.min(Math.max(width / aspect, 200), 1000));

/** A poster round a map that is `mapHeight` high. */
export function posterCanvas(
  mapHeight: number,
  surround: Surround,
  drawMap: DrawMap,
  scale = POSTER_SCALE,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d')!;
  const width = POSTER_WIDTH;
  const height = HEAD + mapHeight + footOf(pen, width, surround).height;
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);
  drawPosterAround(pen, { width, height }, surround, drawMap);
  return canvas;
}

/** A PNG whose map is `aspect` times as wide as it is high. */
export function makePoster(aspect: number, surround: Surround, drawMap: DrawMap): Promise<Blob | null> {
  const canvas = posterCanvas(mapHeightFor(POSTER_WIDTH, aspect), surround, drawMap);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Unlike `putImageData`, this keeps to the pen's origin and its clip. */
export function drawPixels(pen: Pen, image: ImageData, scale: number): void {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  pen.drawImage(canvas, 0, 0, image.width / scale, image.height / scale);
}

/** Fills `size`, in the pen's units. `drawMap` draws from (0, 0), and is clipped to the viewport that it is given. */
export function drawPosterAround(pen: Pen, size: Viewport, surround: Surround, drawMap: DrawMap): void {
  const { width } = size;
  const foot = footOf(pen, width, surround);
  const viewport = { width, height: size.height - HEAD - foot.height };
  pen.fillStyle = COLORS.paper;
  pen.fillRect(0, 0, width, size.height);

  pen.save();
  pen.translate(0, HEAD);
  pen.beginPath();
  pen.rect(0, 0, width, viewport.height);
  pen.clip();
  drawMap(pen, viewport);
  pen.restore();

  drawHead(pen, width, surround);

  pen.fillStyle = COLORS.ink;
  let top = HEAD + viewport.height + 14;
  pen.font = LEGEND_FONT;
  for (const row of foot.legendRows) {
    let left = MARGIN;
    for (const entry of row) {
      drawEntry(pen, entry, left, top);
      left += entryWidth(pen, entry);
    }
    top += LINE;
  }
  pen.font = CREDIT_FONT;
  foot.creditRows.forEach((words, row) => pen.fillText(words.join(' '), MARGIN, top + 10 + row * CREDIT_LINE));
}

function drawHead(pen: Pen, width: number, { title, caption, figure }: Surround): void {
  function write(text: string, font: string, color: string, x: number, y: number, most?: number): number {
    Object.assign(pen, { font: `${font} ${FONT_FAMILY}`, fillStyle: color });
    pen.fillText(text, x, y, most);
    return pen.measureText(text).width;
  }
  let room = width - 2 * MARGIN;
  if (figure) {
    pen.textAlign = 'right';
    const amount = write(figure.amount, '700 32px', COLORS.drowned, width - MARGIN, 44);
    room -= Math.max(amount, write(figure.words, '500 15px', COLORS.ink, width - MARGIN, 68)) + 2 * MARGIN;
    pen.textAlign = 'left';
  }
  // A long title is set smaller, not squeezed.
  pen.font = `700 28px ${FONT_FAMILY}`;
  const size = Math.max(Math.floor(28 * Math.min(room / pen.measureText(title).width, 1)), 14);
  write(title, `700 ${size}px`, COLORS.ink, MARGIN, 44, room);
  write(caption, '15px', COLORS.ink, MARGIN, 68, room);
}

const swatchWidth = ({ pattern }: LegendEntry): number => (pattern === 'ramp' ? RAMP : SWATCH);

/** The words before its swatch, and those after. */
const wordsOf = ({ text, ends }: LegendEntry): string[] =>
  ends ? [`${text}  ${ends[0]}  `, `  ${ends[1]}`] : ['', `  ${text}`];

const entryWidth = (pen: Pen, entry: LegendEntry): number =>
  pen.measureText(wordsOf(entry).join('')).width + swatchWidth(entry) + 20;

function drawEntry(pen: Pen, entry: LegendEntry, left: number, top: number): void {
  const [before, after] = wordsOf(entry);
  const swatchLeft = Math.round(left + pen.measureText(before).width);
  pen.fillText(before, left, top + 13);
  pen.fillText(after, swatchLeft + swatchWidth(entry), top + 13);
  pen.save();
  pen.translate(swatchLeft, top);
  drawSwatch(pen, entry);
  pen.restore();
}

const IS_FIGURE: Record<string, (x: number, y: number) => boolean> = {
  flat: () => false,
  line: (_, y) => y === SWATCH / 2 || y === SWATCH / 2 - 1,
  rising: (x, y) => (x + y) % 6 < 2,
  falling: (x, y) => (x + SWATCH - y) % 6 < 2,
  dots: (x, y) => x % 6 < 2 && y % 6 < 2,
  mesh: (x, y) => x % 6 < 2 || y % 6 < 2,
};

function drawSwatch(pen: Pen, { pattern, colors }: LegendEntry): void {
  if (pattern === 'disc') return drawSource(pen, { x: SWATCH / 2, y: SWATCH / 2 }, SWATCH / 2, colors);
  if (pattern === 'ring') return drawDrownedMark(pen, { x: SWATCH / 2, y: SWATCH / 2 });
  if (pattern === 'ramp') {
    const ramp = (pen.fillStyle = pen.createLinearGradient(0, 0, RAMP, 0));
    colors.forEach((color, at) => ramp.addColorStop(at / (colors.length - 1), color));
    return pen.fillRect(0, 0, RAMP, SWATCH);
  }
  for (let y = 0; y < SWATCH; y++) {
    for (let x = 0; x < SWATCH; x++) {
      pen.fillStyle = colors[Number(IS_FIGURE[pattern](x, y))];
      pen.fillRect(x, y, 1, 1);
    }
  }
}
