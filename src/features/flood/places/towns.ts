import { create } from 'zustand';
import { degreesPerCell, isOnEarth } from '../../../geo/geography.js';
import type { MappedTown, Town } from '../../../geo/towns.js';
import { siteAddress } from '../../../page/site.js';
import { WorkerClient } from '../../../page/worker-client.js';
import { useOpen } from '../../../workspace/current.js';
import type { FileFacts } from '../../../workspace/worker/engine.js';
import type { Workspace } from '../../../workspace/workspace.js';
import type { Gazetteer } from './gazetteer.js';

/** On a taller map the large towns fill the room, and the list of small ones is spared. */
const MOST_DEGREES_WITH_SMALL_TOWNS = 6;

let client: WorkerClient<Gazetteer> | undefined;

function gazetteer(): WorkerClient<Gazetteer> {
  if (!client || client.isStopped)
    client = new WorkerClient(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  return client;
}

export const findTowns = (text: string): Promise<Town[]> => gazetteer().run((it) => it.find(siteAddress(), text));

const useFound = create<{ facts?: FileFacts; towns?: MappedTown[] }>(() => ({}));

/** A map whose names cannot be had goes without them. */
export async function nameTowns({ state, signal }: Workspace): Promise<void> {
  const { facts, flood } = state.terrain;
  const { geography } = facts;
  if (!isOnEarth(geography)) return;
  const { rows, cols } = flood.scene;
  const hasSmall =
    rows * degreesPerCell(geography, { row: rows >> 1, col: cols >> 1 }) <= MOST_DEGREES_WITH_SMALL_TOWNS;
  const towns = await gazetteer()
    .run((it) => it.onMap(siteAddress(), geography, { rows, cols }, hasSmall))
    .catch(() => []);
  if (!signal.aborted) useFound.setState({ facts, towns });
}

/** Those on the open terrain, the largest first. */
export function useTowns(): MappedTown[] | undefined {
  const facts = useOpen((state) => state.terrain.facts);
  return useFound((found) => (found.facts === facts ? found.towns : undefined));
}
