import { transfer } from 'comlink';
import type { Comparison, Verdicts } from '../../check/typed/compare.js';
import type { FloodComparison } from '../../check/flood-difference.js';
import { chartOf, type CurveChart } from '../../core/curve-chart.js';
import { changedScene, editedCells, liveEdits, type Changes } from '../../core/edits.js';
import { buildFloodIndex, type Flood, type FloodIndex } from '../../core/flood-index.js';
import { heightAxis } from '../../core/height-axis.js';
import { findHills, type Hills } from '../../core/hills.js';
import { islandOf, type Island } from '../../core/land-and-water.js';
import { findGaps, type Gaps } from '../../core/no-data.js';
import { Refusal } from '../../core/refusal.js';
import type { Scene } from '../../core/terrain.js';
import { wayIn, type WayIn } from '../../core/way-in.js';
import type { Geography } from '../../geo/geography.js';
import { landAreaByStep } from '../../geo/land-area.js';
import { hasOwnSources, type Format, type Note, type TerrainFile } from '../../formats/terrain-file.js';
import { blobOfChunks } from './blobs.js';
import type { StudentFlood } from './student-flood.js';

/** What stays true of a terrain whatever is done to it. */
export interface FileFacts {
  format: Format;
  geography?: Geography;
  isUnitAssumed: boolean;
  declaredUnit?: string;
  notes: Note[];
  missingTiles: number;
  startHeight?: number;
  gaps: Gaps;
  /** The sources that the file names. A raster names none. */
  ownSourceCells: Int32Array;
}

interface Summary {
  /** Counts the floods that an engine has made. */
  revision: number;
  chart: CurveChart;
  /** In km², where the size of a cell is known. */
  landAreaByStep?: Float64Array;
}

export interface FloodedTerrain extends Summary {
  facts: FileFacts;
  flood: Flood;
}

/** Turns the revision before it into this one. The page has the other heights, and they are costly to send. */
export interface FloodPatch extends Summary {
  sceneRules: Omit<Scene, 'heights'>;
  cells: Int32Array;
  heightsOfCells: Float64Array;
  index: FloodIndex;
}

/** Holds one terrain, and does all the work on it that grows with its size. */
export class Engine {
  /** Its heights are edited in place, as a second copy would cost eight bytes a cell. */
  readonly #file: TerrainFile;
  readonly #gaps: Gaps;
  /** What the file had in each cell that is now edited. */
  readonly #originalByCell = new Map<number, number>();
  #flood: Flood;
  #revision = 0;
  #saving?: Promise<unknown>;

  constructor(file: TerrainFile, changes: Changes) {
    this.#file = file;
    this.#gaps = findGaps(file);
    this.#flood = this.#floodWith(changes);
  }

  #floodWith(changes: Changes): Flood {
    const { heights } = this.#file;
    if (liveEdits(changes.edits).some(({ cells }) => cells.some((cell) => cell >= heights.length))) {
      throw new Refusal('These edits lie outside the terrain, so they must have been made on another.');
    }
    this.#undoEditsIn(heights);
    this.#originalByCell.clear();
    for (const cell of editedCells(changes.edits)) this.#originalByCell.set(cell, heights[cell]);
    const scene = changedScene(this.#file, changes, heights);
    return { scene, index: buildFloodIndex(scene) };
  }

  #undoEditsIn(heights: Float64Array): Float64Array {
    for (const [cell, height] of this.#originalByCell) heights[cell] = height;
    return heights;
  }

  /** To be used at once: the next edit may change it. */
  get #fileAsOpened(): TerrainFile {
    if (this.#originalByCell.size === 0) return this.#file;
    return { ...this.#file, heights: this.#undoEditsIn(this.#file.heights.slice()) };
  }

  /** All that the page needs to show the terrain. */
  whole(): FloodedTerrain {
    const { format, geography, isUnitAssumed = false, declaredUnit, notes = [], startHeight, sourceCells } = this.#file;
    const ownSourceCells = hasOwnSources(format) ? sourceCells : new Int32Array();
    const facts = {
      format,
      geography,
      isUnitAssumed,
      declaredUnit,
      notes,
      missingTiles: this.#file.missingTiles ?? 0,
      startHeight,
      gaps: this.#gaps,
      ownSourceCells,
    };
    const { index, ...summary } = this.#summary();
    const scene = { ...this.#flood.scene, heights: this.#flood.scene.heights.slice() };
    return transfer({ ...summary, facts, flood: { scene, index } }, buffersOf(summary, index, scene.heights));
  }

  async change(changes: Changes): Promise<FloodPatch> {
    // A save reads the heights bit by bit, and must not get some from before an edit and some from after.
    for (let saved; saved !== this.#saving;) await (saved = this.#saving);
    const cells = Int32Array.from([...this.#originalByCell.keys(), ...editedCells(changes.edits)]);
    this.#flood = this.#floodWith(changes);
    this.#revision++;
    const { heights, ...sceneRules } = this.#flood.scene;
    const heightsOfCells = Float64Array.from(cells, (cell) => heights[cell]);
    const summary = this.#summary();
    return transfer({ ...summary, sceneRules, cells, heightsOfCells }, buffersOf(summary, summary.index));
  }

  /** The page needs the index for every frame, and we need it for its questions. Copying here keeps that off its thread. */
  #summary(): Summary & { index: FloodIndex } {
    const { index } = this.#flood;
    const { geography } = this.#file;
    return {
      revision: this.#revision,
      index: {
        stepByCell: index.stepByCell.slice(),
        levelByStep: index.levelByStep.slice(),
        landByStep: index.landByStep.slice(),
        islandsByStep: index.islandsByStep.slice(),
        extrema: index.extrema,
      },
      chart: chartOf(index, heightAxis(index.extrema)),
      landAreaByStep: geography && landAreaByStep(this.#flood, geography),
    };
  }

  wayIn(cell: number): WayIn | undefined {
    return wayIn(this.#flood, cell);
  }

  islandOf(step: number, cell: number): Island {
    return islandOf(this.#flood, step, cell);
  }

  hills(): Hills {
    const hills = findHills(this.#flood);
    return transfer(hills, buffersOf(hills));
  }

  async terrainCopy(height: number): Promise<{ blob: Blob; differences: string[] }> {
    const { terrainCopy } = await import('../../formats/terrain/copy.js');
    const { writeTerrain } = await import('../../formats/terrain/write.js');
    const { scene, differences } = terrainCopy(this.#flood, height, this.#file.format !== 'terrain');
    const saving = blobOfChunks(writeTerrain(scene));
    this.#saving = Promise.allSettled([this.#saving, saving]);
    return { blob: await saving, differences };
  }

  /** Judges a student's answers by the file as it was opened. */
  async compare(comparison: Comparison): Promise<Verdicts> {
    return (await import('../../check/typed/compare.js')).compare(this.#fileAsOpened, comparison);
  }

  async packFlood(printed: Blob): Promise<{ packed?: string; fault?: string }> {
    return (await import('./student-flood.js')).packFlood(this.#file, printed);
  }

  async compareFlood(flood: StudentFlood): Promise<FloodComparison> {
    const comparison = (await import('./student-flood.js')).compareFlood(this.#fileAsOpened, flood);
    return transfer(comparison, buffersOf(comparison));
  }

  async floodRequest(height: number): Promise<Blob> {
    return (await import('./student-flood.js')).floodRequest(this.#fileAsOpened, height);
  }

  async curveCsv(): Promise<Blob> {
    const { writeCurveCsv } = await import('../../formats/curve-csv.js');
    return blobOfChunks(writeCurveCsv(this.#flood.index), 'text/csv');
  }
}

/** Of each array, and of the arrays that each other object holds. */
function buffersOf(...holders: object[]): ArrayBuffer[] {
  const values = holders.flatMap((holder) => (ArrayBuffer.isView(holder) ? [holder] : Object.values(holder)));
  return [...new Set(values.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer))];
}
