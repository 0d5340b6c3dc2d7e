import type { Course } from '../core/assignments/list.js';
import { readLink, VIEWS, writeLink, type View } from '../formats/link/share-link.js';
import { cancelJob, type Outcome } from '../page/job.js';
import { showsTerrain, usePage } from '../page/view.js';
import { documentForLink } from '../sources/link-document.js';
import { linkedTerrainOf } from '../sources/linked-terrain.js';
import { load } from '../sources/load.js';
import { nameOf } from '../sources/names.js';
import { loadValue, removeValue, saveValue, type Scope } from '../storage/web-storage.js';
import { linkedCourse, useCourse, usualRuleOf } from '../workspace/course.js';
import { currentWorkspace } from '../workspace/current.js';
import { findDocument } from '../workspace/documents.js';
import { inputsOf } from '../workspace/state.js';
import { fieldsOf, forLink, standsAlone, type Fields } from './routes.js';

/** Where the user is, as kept in the browser's history and for the next visit. This is a stored format. */
export interface HistoryEntry {
  version: 1;
  /** The Flood view's link, without the edits or the file: the document has those. */
  link: string;
  documentId?: string;
  view: View;
  /** Only where a link has put another course than the user's in force. */
  course?: Course;
  extrasByView: Partial<Record<View, Fields>>;
}

export function currentEntry(view = usePage.getState().view, workspace = currentWorkspace()): HistoryEntry {
  const terrain = workspace && { ...linkedTerrainOf(workspace), edits: [], packedFile: undefined };
  // Without a rule, the entry follows the course, which may have changed when the user comes back to it.
  if (terrain && terrain.sourceRule === usualRuleOf(workspace.state)) terrain.sourceRule = undefined;
  return {
    version: 1,
    link: writeLink({ view: 'flood', terrain, extras: {} }),
    documentId: workspace?.state.document.id,
    view,
    course: linkedCourse(),
    extrasByView: Object.fromEntries(VIEWS.map((each) => [each, fieldsOf(each)])),
  };
}

/** The link that shows someone else what is on the screen, from `#` on. Only views of the open terrain carry it. */
export function currentLink(view = usePage.getState().view, workspace = currentWorkspace()): string {
  const terrain = workspace && showsTerrain(view) && !standsAlone(view) ? linkedTerrainOf(workspace) : undefined;
  const course = showsTerrain(view) ? useCourse.getState().course : undefined;
  return writeLink({ view, course, terrain, extras: forLink(fieldsOf(view)) });
}

/** Opens the terrain of one of the user's own entries, with their latest edits. One that they removed stays removed. */
export async function reopen({ link, documentId = '' }: HistoryEntry): Promise<Outcome> {
  const linked = readLink(link).terrain;
  if (!linked) return 'failed';
  const workspace = currentWorkspace();
  if (documentId === workspace?.state.document.id) {
    cancelJob();
    workspace.setInputs({ ...inputsOf(linked), sourceRule: linked.sourceRule ?? usualRuleOf(workspace.state) });
    return 'done';
  }
  const document =
    findDocument(documentId) ??
    (linked.origin.kind === 'gallery' ? documentForLink(linked, nameOf(linked.origin)) : undefined);
  if (!document || document.removedAt) return 'failed';
  return load(document.name, () => ({ document, inputs: inputsOf(linked), staysInView: true }));
}

const KEY = 'last-place';

export const lastEntry = (scope: Scope): HistoryEntry | undefined => loadValue<HistoryEntry>(scope, KEY, 1);

/** A later visit may be someone else's, so of Check it keeps only which way was open. */
function forNextVisit(entry: HistoryEntry): HistoryEntry {
  const way = entry.extrasByView.check?.way;
  return { ...entry, extrasByView: { ...entry.extrasByView, check: way ? { way } : {} } };
}

/** Where storage is blocked, the address alone brings the view back. */
export function saveEntry(scope: Scope, entry: HistoryEntry | undefined): void {
  if (entry) saveValue(scope, KEY, scope === 'browser' ? forNextVisit(entry) : entry);
  else removeValue(scope, KEY);
}
