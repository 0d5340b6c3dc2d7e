import { Refusal } from '../../core/refusal.js';
import type { PlaceWindow } from '../../geo/place-window.js';
import { geographyOfWindow } from '../../geo/window-cells.js';
import type { Note, TerrainFile } from '../terrain-file.js';
import type { Stitched } from './tiles.js';

/**
 * A stored place is this, as one line of JSON, and then its heights as 32-bit floats, which hold a tile's exactly. The
 * floats are in the machine's own byte order, as they never leave the browser that wrote them.
 */
interface Head {
  version: 1;
  tileCount: number;
  missingCount: number;
  seaCells: number[];
}

const NEWLINE = 10;

export function writePlace({ heights, tileCount, missingCount, seaCells }: Stitched & { seaCells: Int32Array }): Blob {
  const head: Head = { version: 1, tileCount, missingCount, seaCells: [...seaCells] };
  return new Blob([`${JSON.stringify(head)}\n`, heights]);
}

const headOf = (bytes: Uint8Array): Head =>
  JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(NEWLINE))));

export const missingTilesOf = (bytes: Uint8Array): number => headOf(bytes).missingCount;

export function readPlace(window: PlaceWindow, bytes: Uint8Array): TerrainFile {
  const { version, tileCount, missingCount, seaCells } = headOf(bytes);
  if (version !== 1) throw new Refusal('This place was stored by a newer Rising Tides. Update the app to open it.');
  const heights = new Float64Array(new Float32Array(new Uint8Array(bytes.subarray(bytes.indexOf(NEWLINE) + 1)).buffer));

  const notes: Note[] = [];
  const lowest = seaCells.length === 0 ? lowestCell(heights) : undefined;
  if (lowest !== undefined)
    notes.push({ text: 'There is no sea on this map, so the water starts at the lowest ground.' });
  if (missingCount > 0) {
    const [verb, whose] = missingCount === 1 ? ['is', 'its'] : ['are', 'their'];
    notes.push({
      text: `${missingCount} of this map’s ${tileCount} tiles ${verb} missing, so ${whose} cells have no data.`,
    });
  }
  return {
    format: 'place',
    rows: window.rows,
    cols: window.cols,
    heights,
    sourceCells: Int32Array.from(lowest === undefined ? seaCells : [lowest]),
    sourceRule: 'reached',
    geography: geographyOfWindow(window),
    startHeight: lowest === undefined ? undefined : heights[lowest],
    notes,
    missingTiles: missingCount,
  };
}

function lowestCell(heights: Float64Array): number {
  let lowest = heights.findIndex((height) => !Number.isNaN(height));
  for (let cell = lowest; cell < heights.length; cell++) if (heights[cell] < heights[lowest]) lowest = cell;
  return lowest;
}
