import { readLink, VIEWS, writeLink, type View } from '../formats/link/share-link.js';
import { IS_EMBEDDED } from '../page/embed.js';
import { isJobRunning, jobsEnded } from '../page/job.js';
import { Latest } from '../page/latest.js';
import { clearAlert, showFailure, useNotices } from '../page/notices.js';
import { setPicking, showView, usePage } from '../page/view.js';
import { openLinked } from '../sources/linked-terrain.js';
import { openFirstTerrain } from '../sources/open.js';
import { loadCourse, showCourse, useCourse } from '../workspace/course.js';
import { currentWorkspace, followWorkspace } from '../workspace/current.js';
import { inputsOf, type WorkspaceState } from '../workspace/state.js';
import { currentLink, currentPlace, forNextVisit, lastPlace, reopen, savePlace, type Place } from './place.js';
import { forLink, onRouteChange, showFields, type Fields } from './routes.js';
import { forgetReport, moveToTab } from './tab.js';

/** Browsers limit how often the address may change, and a drag changes it every frame. */
const REST_MS = 300;

const navigations = new Latest();
let isNavigating = true;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The view and the terrain of the history's current step. */
let stepId: string | undefined;
/** Writes the step that is being left, as it was at its last change. */
let lastOfStep: (() => void) | undefined;

const currentStepId = (): string => `${usePage.getState().view} ${currentWorkspace()?.state.document.id}`;

function write(method: 'pushState' | 'replaceState', place = currentPlace(), link = currentLink()): void {
  clearTimeout(timer);
  lastOfStep = undefined;
  stepId = currentStepId();
  savePlace('browser', forNextVisit(place));
  savePlace('tab', place);
  try {
    history[method](place, '', link);
  } catch {
    // Past its limit, Safari refuses a change of address. The next one catches up.
  }
}

/** A new view or terrain is a step that Back undoes. Other changes amend the step that the user is on. */
function onChange(): void {
  if (isNavigating) return;
  if (stepId !== currentStepId()) {
    lastOfStep?.();
    return write('pushState');
  }
  const [view, workspace] = [usePage.getState().view, currentWorkspace()];
  lastOfStep = () => write('replaceState', currentPlace(view, workspace), currentLink(view, workspace));
  clearTimeout(timer);
  timer = setTimeout(lastOfStep, REST_MS);
}

function onWorkspaceChange(state: WorkspaceState, old?: WorkspaceState): void {
  const watched = Object.keys({ ...inputsOf(state), document: state.document }) as (keyof WorkspaceState)[];
  if (watched.some((key) => state[key] !== old?.[key])) onChange();
}

/** Makes what is on the screen now a place that Back returns to. */
export function addHistoryStep(): void {
  write('replaceState');
  write('pushState');
}

/** Goes to one of the user's own places, or else to the link in the address. */
async function navigate(place: Place | undefined): Promise<void> {
  const signal = navigations.start();
  clearTimeout(timer);
  isNavigating = true;
  savePlace('tab', place);
  try {
    await (place ? goToPlace(place) : followLink());
  } catch (error) {
    showFailure(error, 'This link could not be opened.');
  }
  await arrive(signal, place);
}

/** Released links and places had a Hole Counter's output in Check. */
const viewFor = (view: View, check?: Fields): View => (view === 'check' && check?.way === 'holes' ? 'holes' : view);

async function goToPlace(place: Place): Promise<void> {
  showView(viewFor(place.view, place.extrasByView.check));
  showCourse(place.course);
  const opening = reopen(place);
  showFields(place.view, place.extrasByView[place.view] ?? {});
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
async function arrive(signal: AbortSignal, tried?: Place): Promise<void> {
  while (!currentWorkspace() && !signal.aborted) {
    await jobsEnded();
    const last = lastPlace('browser');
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

/** A figure shows its link, or says why not. It has no last place, and its steps are not the outer page's history. */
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
  const asPlace = (state: Place | null): Place | undefined => (state?.version === 1 ? state : undefined);
  addEventListener('popstate', ({ state }) => {
    // What was refused belongs to the place that is being left.
    clearAlert();
    void navigate(asPlace(state));
  });
  addEventListener('pagehide', () => isNavigating || write('replaceState'));

  // A reload can come before the address has caught up, and Chromium drops the history's state if the two cross.
  const isReload = performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');
  const own = (isReload && lastPlace('tab')) || asPlace(history.state);
  const last = lastPlace('browser');
  loadCourse();
  for (const view of VIEWS) showFields(view, (own ?? last)?.extrasByView[view] ?? {});
  // The user has opened a file already.
  if (isJobRunning() || currentWorkspace()) return arrive(navigations.start());
  // A link's course ends with its tab.
  return navigate(own ?? (location.hash ? undefined : last && { ...last, course: undefined }));
}
