import { readLink, VIEWS, writeLink, type View } from '../formats/link/share-link.js';
import { IS_EMBEDDED } from '../page/embed.js';
import { isJobRunning, jobsEnded } from '../page/job.js';
import { Latest } from '../page/latest.js';
import { clearAlert, showFailure, useNotices } from '../page/notices.js';
import { setPicking, showView, usePage } from '../page/view.js';
import { openLinked } from '../sources/linked-terrain.js';
import { openFirstTerrain } from '../sources/open.js';
import { showCourse, useCourse } from '../workspace/course.js';
import { currentWorkspace, followWorkspace } from '../workspace/current.js';
import { inputsOf, type WorkspaceState } from '../workspace/state.js';
import { currentEntry, currentLink, lastEntry, reopen, saveEntry, type HistoryEntry } from './history-entry.js';
import { forLink, onRouteChange, showFields, type Fields } from './routes.js';
import { forgetReport, moveToTab } from './tab.js';

/** Browsers limit how often the address may change, and a drag changes it every frame. */
const REST_MS = 300;

const navigations = new Latest();
let isNavigating = true;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The view and the terrain of the history's current entry. */
let entryId: string | undefined;
/** Writes the entry that is being left, as it was at its last change. */
let amendEntry: (() => void) | undefined;

const currentEntryId = (): string => `${usePage.getState().view} ${currentWorkspace()?.state.document.id}`;

function write(method: 'pushState' | 'replaceState', entry = currentEntry(), link = currentLink()): void {
  clearTimeout(timer);
  amendEntry = undefined;
  entryId = currentEntryId();
  saveEntry('browser', entry);
  saveEntry('tab', entry);
  try {
    history[method](entry, '', link);
  } catch {
    // Past its limit, Safari refuses a change of address. The next one catches up.
  }
}

/** A new view or terrain is a new entry, which Back undoes. Other changes amend the entry that the user is on. */
function onChange(): void {
  if (isNavigating) return;
  if (entryId !== currentEntryId()) {
    amendEntry?.();
    return write('pushState');
  }
  const [view, workspace] = [usePage.getState().view, currentWorkspace()];
  amendEntry = () => write('replaceState', currentEntry(view, workspace), currentLink(view, workspace));
  clearTimeout(timer);
  timer = setTimeout(amendEntry, REST_MS);
}

function onWorkspaceChange(state: WorkspaceState, old?: WorkspaceState): void {
  const watched = Object.keys({ ...inputsOf(state), document: state.document }) as (keyof WorkspaceState)[];
  if (watched.some((key) => state[key] !== old?.[key])) onChange();
}

/** Makes what is on the screen now an entry that Back returns to. */
export function addHistoryStep(): void {
  write('replaceState');
  write('pushState');
}

/** Goes to one of the user's own entries, or else to the link in the address. */
async function navigate(entry: HistoryEntry | undefined): Promise<void> {
  const signal = navigations.start();
  clearTimeout(timer);
  isNavigating = true;
  saveEntry('tab', entry);
  try {
    await (entry ? goToEntry(entry) : followLink());
  } catch (error) {
    showFailure(error, 'This link could not be opened.');
  }
  await arrive(signal, entry);
}

/** Released links and entries had a Hole Counter's output in Check. */
const viewFor = (view: View, check?: Fields): View => (view === 'check' && check?.way === 'holes' ? 'holes' : view);

async function goToEntry(entry: HistoryEntry): Promise<void> {
  showView(viewFor(entry.view, entry.extrasByView.check));
  showCourse(entry.course);
  const opening = reopen(entry);
  showFields(entry.view, entry.extrasByView[entry.view] ?? {});
  await opening;
}

async function followLink(): Promise<void> {
  const hasReport = location.hash.includes('check.report=');
  // If this link is damaged, an earlier report must not be taken for it.
  if (hasReport) forgetReport();
  const link = readLink(location.hash);
  const { view, course, terrain, extras } = link;
  if (hasReport) history.replaceState(null, '', writeLink({ ...link, extras: moveToTab(forLink(extras)) }));
  showView(viewFor(view, extras));
  showCourse(course);
  // Opening clears the last alert, so it starts before the fields can raise one.
  const opening = terrain && openLinked(terrain);
  if (Object.keys(extras).length > 0) showFields(view, forLink(extras));
  await opening;
}

/** The app never shows an empty page, though a file that came before the first terrain may be refused, or be a folder. */
async function arrive(signal: AbortSignal, tried?: HistoryEntry): Promise<void> {
  while (!currentWorkspace() && !signal.aborted) {
    await jobsEnded();
    const last = lastEntry('browser');
    if (!currentWorkspace() && last && last.documentId !== tried?.documentId) {
      await openUnasked(() => reopen(last)).catch(() => {});
    }
    if (!currentWorkspace() && !isJobRunning()) await openUnasked(openFirstTerrain);
    if (!isJobRunning()) break;
  }
  if (signal.aborted) return;
  isNavigating = false;
  write('replaceState');
}

/** The user did not ask for this terrain, so what went wrong stays on the screen, and so does the picker. */
function openUnasked(open: () => Promise<unknown>): Promise<unknown> {
  const [{ alert }, { isPicking }] = [useNotices.getState(), usePage.getState()];
  const opening = open();
  useNotices.setState({ alert });
  setPicking(isPicking);
  return opening;
}

/** A figure shows its link, or says why not. It remembers no visit, and adds nothing to the outer page's history. */
function showFigure(): Promise<void> {
  addEventListener('hashchange', () => location.reload());
  return followLink().catch((error) => showFailure(error, 'This figure could not be shown.'));
}

/** Opens what the address or the last visit says, and from then on keeps the address and the page in step. */
export function startRouter(): Promise<void> {
  if (IS_EMBEDDED) return showFigure();
  followWorkspace(onWorkspaceChange);
  onRouteChange(onChange);
  useCourse.subscribe(onChange);
  usePage.subscribe((page, old) => page.view !== old.view && onChange());
  const asEntry = (state: HistoryEntry | null): HistoryEntry | undefined => (state?.version === 1 ? state : undefined);
  addEventListener('popstate', ({ state }) => {
    // What was refused belongs to the entry that is being left.
    clearAlert();
    void navigate(asEntry(state));
  });
  addEventListener('pagehide', () => isNavigating || write('replaceState'));

  // A reload can come before the address has caught up, and Chromium drops the history's state if the two cross.
  const isReload = performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');
  const own = (isReload && lastEntry('tab')) || asEntry(history.state);
  const last = lastEntry('browser');
  for (const view of VIEWS) showFields(view, (own ?? last)?.extrasByView[view] ?? {});
  // The user has opened a file already.
  if (isJobRunning() || currentWorkspace()) return arrive(navigations.start());
  // A link's course ends with its tab.
  return navigate(own ?? (location.hash ? undefined : last && { ...last, course: undefined }));
}
