import { liveEdits, type Edit } from '../core/edits.js';
import { packEdits } from '../formats/link/packed-edits.js';
import { EARLIER, isSameReading, type TerrainDocument } from '../workspace/document.js';
import { documentFor, findDocument, idOf, newVariant, ownDocuments } from '../workspace/documents.js';

const FROM_A_LINK = ' (from a link)';

type Shown = Pick<TerrainDocument, 'origin' | 'reading' | 'noDataIsSea'> & { edits: Edit[] | 'omitted' };

/** A document that shows just what a link's sender saw. The user's own work on the same terrain is never overwritten. */
export function documentForLink(linked: Shown, terrainName: string): TerrainDocument {
  const { origin, reading, noDataIsSea } = linked;
  const name = terrainName + (reading.isEarlier ? EARLIER : '');
  const edits = linked.edits === 'omitted' ? [] : liveEdits(linked.edits);
  const namesakes = ownDocuments().filter((own) => [name, name + FROM_A_LINK].includes(own.name));
  const same = namesakes.find(
    (own) =>
      idOf(own.origin) === idOf(origin) &&
      own.noDataIsSea === noDataIsSea &&
      isSameReading(own.reading, reading) &&
      packEdits(liveEdits(own.edits)) === packEdits(edits),
  );
  if (same) return same;
  const first = documentFor(origin, name);
  const isFirst = edits.length === 0 && !findDocument(first.id) && namesakes.every((own) => own.name !== name);
  return { ...(isFirst ? first : newVariant(origin, name + FROM_A_LINK)), reading, noDataIsSea, edits };
}
