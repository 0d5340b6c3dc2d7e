import { compareFloods, type FloodComparison } from '../../check/flood-difference.js';
import { changedScene } from '../../core/edits.js';
import { plainFlood } from '../../core/plain-flood.js';
import { Refusal } from '../../core/refusal.js';
import type { SourceRule } from '../../core/terrain.js';
import { readFloodGrid } from '../../formats/flood-grid.js';
import { checkByteCount } from '../../formats/limits.js';
import { pack, unpack } from '../../formats/link/packing.js';
import type { TerrainFile } from '../../formats/terrain-file.js';
import { decodeText } from '../../formats/text/decode.js';

/** A student's flood of the whole terrain, with what it was worked out for. */
export interface StudentFlood {
  /** A byte for each cell, packed. */
  packed: string;
  height: number;
  sourceRule: SourceRule;
}

/** A printed grid, ready to keep, or why it cannot be read. */
export async function packFlood(file: TerrainFile, printed: Blob): Promise<{ packed?: string; fault?: string }> {
  try {
    checkByteCount('The grid', printed.size);
    return { packed: pack(readFloodGrid(decodeText(new Uint8Array(await printed.arrayBuffer())), file)) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}

export function compareFlood(file: TerrainFile, { packed, height, sourceRule }: StudentFlood): FloodComparison {
  const scene = changedScene(file, { edits: [], sourceRule });
  return compareFloods(scene, height, plainFlood(scene, height), unpack(packed, scene.heights.length));
}
