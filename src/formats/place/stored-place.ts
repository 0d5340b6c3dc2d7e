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
  /** Any sea that its own tiles gave as 0 m has been looked up in coarser ones. */
  hasSeaFloor?: boolean;
}

export interface CutPlace extends Stitched, Pick<Head, 'hasSeaFloor'> {
  seaCells: Int32Array;
}

/** From about this zoom, the tiles give much of the sea as 0 m. */
export const FLAT_SEA_ZOOM = 10;

const NEWLINE = 10;

export function writePlace({ heights, tileCount, missingCount, seaCells, hasSeaFloor }: CutPlace): Blob {
  const head: Head = { version: 1, tileCount, missingCount, seaCells: [...seaCells], hasSeaFloor };
  return new Blob([`${JSON.stringify(head)}\n`, heights]);
}

export function readPlace(window: PlaceWindow, bytes: Uint8Array): TerrainFile {
  const start = bytes.indexOf(NEWLINE) + 1;
  const head: Head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const { version, tileCount, missingCount, seaCells, hasSeaFloor } = head;
  if (version !== 1) throw new Refusal('This place was stored by a newer Rising Tides. Update the app to open it.');
  const heights = new Float64Array(new Float32Array(new Uint8Array(bytes.subarray(start)).buffer));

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
  const isSeaFlat =
    !hasSeaFloor && Number(window.zoom) >= FLAT_SEA_ZOOM && seaCells.some((cell) => heights[cell] === 0);
  if (isSeaFlat)
    notes.push({ text: 'This map lacks the depth of some of its sea, so water below 0\u00a0m drains that part.' });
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
    missingTiles: missingCount + Number(isSeaFlat),
  };
}

function lowestCell(heights: Float64Array): number {
  let lowest = heights.findIndex((height) => !Number.isNaN(height));
  for (let cell = lowest; cell < heights.length; cell++) if (heights[cell] < heights[lowest]) lowest = cell;
  return lowest;
}
