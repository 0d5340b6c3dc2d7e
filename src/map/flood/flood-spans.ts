import { NO_DATA } from '../../core/flood-index.js';
import type { FloodSamples } from './flood-samples.js';
import { SHADE_BITS } from '../palette.js';
import { columnsOnMap } from '../pixel-grid.js';

export const SPAN = 16;
/** For a span that is not all one thing. */
export const MIXED = -1;

/** Short runs of pixels, summed up, so that a frame can tell which are all water and which have not changed. */
export interface Spans {
  perRow: number;
  leastStep: Int32Array;
  greatestStep: Int32Array;
  leastBand: Int32Array;
  /** While the water is below this step, every cell along a span is dry, so it is all one island. */
  wholeBelowStep: Int32Array;
  /** Empty until islands are shown. It is read in order, where the hills of the cells would be read all over. */
  hillByPixel: Int32Array;
  hillsFrom?: Int32Array;
  /** The look that a span was last given all over, in the buffer `paintedOn`, or MIXED. */
  painted: Int32Array;
  paintedOn?: ArrayBufferLike;
}

const spansBySamples = new WeakMap<FloodSamples, Spans>();

/** Calls back with each span's number, and its first pixel and the one after its last. */
function eachSpan(
  { grid }: FloodSamples,
  perRow: number,
  visit: (span: number, start: number, end: number) => void,
): void {
  const [firstX, endX] = columnsOnMap(grid);
  grid.rowByY.forEach((row, y) => {
    for (let x = firstX, span = y * perRow; row >= 0 && x < endX; x += SPAN) {
      visit(span++, y * grid.width + x, y * grid.width + Math.min(x + SPAN, endX));
    }
  });
}

function sumUp(samples: FloodSamples): Spans {
  const { grid, stepByPixel, lookByPixel } = samples;
  const perRow = Math.ceil(grid.width / SPAN);
  const [leastStep, greatestStep, leastBand, wholeBelowStep, painted] = Array.from(
    { length: 5 },
    () => new Int32Array(perRow * grid.height),
  );
  eachSpan(samples, perRow, (span, start, end) => {
    let least = stepByPixel[start];
    let greatest = least;
    let leastLook = lookByPixel[start];
    for (let pixel = start + 1; pixel < end; pixel++) {
      least = Math.min(least, stepByPixel[pixel]);
      greatest = Math.max(greatest, stepByPixel[pixel]);
      leastLook = Math.min(leastLook, lookByPixel[pixel]);
    }
    leastStep[span] = least;
    greatestStep[span] = greatest;
    leastBand[span] = leastLook >> SHADE_BITS;
  });
  return { perRow, leastStep, greatestStep, leastBand, wholeBelowStep, hillByPixel: new Int32Array(), painted };
}

/** The spans of some samples, ready for a frame in `pixels`. They are summed up once, not for every frame. */
export function spansFor(
  samples: FloodSamples,
  pixels: Uint32Array,
  stepByCell: Int32Array,
  hillByCell?: Int32Array,
): Spans {
  const spans = spansBySamples.get(samples) ?? sumUp(samples);
  spansBySamples.set(samples, spans);
  if (spans.paintedOn !== pixels.buffer) {
    spans.paintedOn = pixels.buffer;
    spans.painted.fill(MIXED);
    pixels.fill(0);
  }
  if (hillByCell && spans.hillsFrom !== hillByCell) {
    spans.hillsFrom = hillByCell;
    const { cellByPixel } = samples;
    const hillByPixel = (spans.hillByPixel = new Int32Array(cellByPixel.length));
    eachSpan(samples, spans.perRow, (span, start, end) => {
      // Cell by cell, as from afar a strait may lie between two pixels.
      let least = NO_DATA;
      for (let cell = cellByPixel[start]; cell <= cellByPixel[end - 1]; cell++) {
        least = stepByCell[cell] === NO_DATA ? 0 : Math.min(least, stepByCell[cell]);
      }
      spans.wholeBelowStep[span] = least;
      for (let pixel = start; pixel < end; pixel++) hillByPixel[pixel] = hillByCell[cellByPixel[pixel]];
    });
  }
  return spans;
}
