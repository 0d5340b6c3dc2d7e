import { proxy } from 'comlink';
import type { ReadingQuestion, ReadOptions } from '../formats/terrain-file.js';
import { downloadKey, loadBlob } from '../storage/blobs.js';
import { EARLIER, type TerrainDocument } from '../workspace/document.js';
import { actOn, addDocuments, findDocument, successorOf } from '../workspace/documents.js';
import { documentForLink } from './link-document.js';
import type { Wanted } from './load.js';
import type { ReadRequest } from './read.js';

/**
 * Brings a file that an earlier release stored or linked up to today's readers, and gives what to open in its place.
 * Edits never move: where they no longer fit, their document becomes the earlier version.
 */
export async function migrated(request: ReadRequest, name: string, file: Blob): Promise<Wanted> {
  const { job, worker, document, inputs, warnings, openInstead } = request;
  const blob = (document.address && (await loadBlob(downloadKey(document.address)))) || file;
  // A cancelled question ends the job and its worker.
  const ask = ({ title, message, choices }: ReadingQuestion) =>
    job.ask({ title, text: message, choices: choices.map(({ label }) => label) });
  job.report('Reading');
  const { today, earlier, refusal } = await worker.run((reader) =>
    reader.migrate(name, blob, document.reading, proxy(ask)),
  );
  job.signal.throwIfAborted();

  const isStored = findDocument(document.id) !== undefined;
  function withReading(reading: ReadOptions, newName?: string): TerrainDocument {
    if (!isStored) return documentForLink({ ...document, reading }, name);
    actOn(document, { kind: 'reading', options: { edition: null, png: null, ...reading }, name: newName });
    return findDocument(document.id)!;
  }

  if (!earlier) return { document: withReading(today!) };
  const kept = withReading(earlier, document.name + EARLIER);
  if (!today) {
    const text = `This file is now refused, so it is shown as an older Rising Tides read it, with its edits. ${refusal}`;
    return { document: kept, warnings: { migration: { text }, ...warnings } };
  }
  if (!isStored) addDocuments([kept]);
  const migration = {
    text: `An older Rising Tides misread ${document.name}, and it is now read rightly. What it showed is kept, with any edits, as ${kept.name}.`,
    action: { label: 'Open the earlier version', run: () => openInstead(kept) },
  };
  const fresh = { ...document, reading: today, edits: [], undone: [] };
  const successor = isStored ? successorOf(fresh) : documentForLink(fresh, name);
  // Its cells are not those of the document that was asked for.
  return { document: successor, inputs: { ...inputs, cell: undefined }, warnings: { migration, ...warnings } };
}
