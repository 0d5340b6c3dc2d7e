import type { Remote } from 'comlink';
import type { Changes } from '../core/edits.js';
import { Refusal } from '../core/refusal.js';
import type { Job } from '../page/job.js';
import type { OpenTerrain } from './state.js';
import type { TerrainWorker } from './worker/client.js';
import type { Engine, FloodPatch } from './worker/engine.js';
import type { Found, Material, Opening } from './worker/reader.js';

/** A worker that holds a terrain, and that terrain as the page has it. */
export interface Opened {
  kind: 'terrain';
  worker: TerrainWorker;
  material: Material;
  terrain: OpenTerrain;
}

type NoTerrain = Exclude<Found, { kind: 'terrain' }>;

export type EngineCall<Result> = (engine: Remote<Engine>) => Promise<Result>;

export function callEngine<Result>(worker: TerrainWorker, call: EngineCall<Result>): Promise<Result> {
  return worker.run((reader) => call(reader.engine as unknown as Remote<Engine>));
}

/** Reads and floods, or says what else the material is. */
export async function openIn(worker: TerrainWorker, opening: Opening, job?: Job): Promise<Opened | NoTerrain> {
  const { material, reading, changes } = opening;
  const found = await worker.run<Found>((reader) => reader.open(opening, job?.progress('Reading')));
  if (found.kind !== 'terrain') return found;
  const whole = await callEngine(worker, (engine) => engine.whole());
  const { sourceRule } = whole.flood.scene;
  return { kind: 'terrain', worker, material, terrain: { ...whole, reading, changes: { ...changes, sourceRule } } };
}

/** For material that is known to be a terrain. */
export async function openTerrainIn(worker: TerrainWorker, opening: Opening, job?: Job): Promise<Opened> {
  const opened = await openIn(worker, opening, job);
  if (opened.kind === 'terrain') return opened;
  throw new Refusal(opened.kind === 'question' ? opened.message : 'Read in that way, the file is not a terrain.');
}

/** The old terrain's heights are written over: they are too many to copy for each edit. */
export function patched(old: OpenTerrain, patch: FloodPatch, changes: Changes): OpenTerrain {
  const { sceneRules, cells, heightsOfCells, index, ...summary } = patch;
  if (patch.revision !== old.revision + 1) throw new Error('The background task is out of step with the page.');
  const { heights } = old.flood.scene;
  cells.forEach((cell, at) => (heights[cell] = heightsOfCells[at]));
  const isOnlyEdited = old.changes.sourceRule === changes.sourceRule && old.changes.noDataIsSea === changes.noDataIsSea;
  const before = isOnlyEdited ? { index: old.flood.index, editCount: old.changes.edits.length } : undefined;
  return { ...old, ...summary, flood: { scene: { ...sceneRules, heights }, index }, changes, before };
}
