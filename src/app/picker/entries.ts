import { formatDegrees } from '../../geo/degrees.js';
import { isEdited, type TerrainDocument } from '../../workspace/document.js';

/** One row of the picker. It opens `document`, and its bin takes all the `members`. */
export interface Entry {
  document: TerrainDocument;
  members: TerrainDocument[];
}

const inMinutes = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const inSeconds = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** Each width of a place is a terrain of its own. Those with no edits share a row, which opens the first. */
export function entriesOf(documents: TerrainDocument[]): Entry[] {
  const membersByRow = new Map<string, TerrainDocument[]>();
  for (const document of documents) {
    const { origin, id } = document;
    const isPlain = origin.kind === 'place' && !isEdited(document);
    const row = isPlain ? [origin.town, origin.window.latitude, origin.window.longitude].join() : id;
    membersByRow.set(row, [...(membersByRow.get(row) ?? []), document]);
  }
  return [...membersByRow.values()].map((members) => ({
    document: members.find(({ removedAt }) => !removedAt) ?? members[0],
    members,
  }));
}

/** The other rows of a list that have a document's name. */
export const namesakesOf = (document: TerrainDocument, entries: Entry[]): TerrainDocument[] =>
  entries.map((entry) => entry.document).filter((other) => other !== document && other.name === document.name);

/** The line under a row's name, which tells it from its namesakes. */
export function noteOn(document: TerrainDocument, namesakes: TerrainDocument[], isHere: boolean): string {
  const { origin, address, folder, path, addedAt, removedAt } = document;
  const status = removedAt
    ? `Removed${folder ? ` from ${folder}` : ''}`
    : address && (isHere ? 'Downloaded' : 'Needs a download');
  // Many towns share a name.
  const where = origin.kind === 'place' ? formatDegrees([origin.window.latitude, origin.window.longitude], 2) : path;
  const needsTime = namesakes.some((other) => other.folder === folder && other.addedAt !== addedAt);
  const parts = [status, where, needsTime && `Opened ${inSeconds.format(addedAt)}`].filter(Boolean);
  return parts.join(' · ') || (folder ? 'On this device' : inMinutes.format(addedAt));
}
