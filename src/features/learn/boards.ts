import { isFloodedAt } from '../../core/flood-index.js';
import type { GalleryEntry } from '../../formats/gallery.js';
import { EXAMPLE_GRID } from '../../formats/holes/example.js';
import { parseHoleGrid } from '../../formats/holes/grid.js';
import { parseScene } from '../../formats/terrain/parse.js';
import { boardFromHoles, boardFromTerrain, wholeOf, type Block } from './model/board-part.js';
import { drawnBoard, fitsWhole, MAX_SIDE, type Board } from './model/board.js';
import { contrastOf, type Contrast } from './model/contrasts.js';
import type { Algorithm } from './model/trace.js';
import { traceOf, type Lesson } from './model/traces.js';
import { courseVariantOf, pairedWith, type Variant } from './model/variants.js';
import { GALLERY, galleryAddress } from '../../sources/gallery.js';
import { beginLesson, goToQuestion } from './player.js';
import { drawing, replaceBoard, startRun, useLearn, type LearnState } from './state.js';
import type { WorkspaceState } from '../../workspace/state.js';
import { showAlert } from '../../page/notices.js';
import type { LearnCase } from '../../page/hand-offs.js';
import { showView } from '../../page/view.js';
import { Latest } from '../../page/latest.js';

export const LESSONS = GALLERY.filter(({ kind }) => kind === 'lesson');

const holesExample = parseHoleGrid(EXAMPLE_GRID);
export const HOLES_EXAMPLE = boardFromHoles('The Hole Counter example', holesExample, wholeOf(holesExample));

/** A thin tree that meets a larger one which began later, so that the first root loses. */
export const WEIGHTS_EXAMPLE = drawnBoard('Trees of different sizes', '#.###.#', '#.###.#', '#..#..#', '.##.##.');

const lessonById = (id: string): GalleryEntry => LESSONS.find((lesson) => lesson.id === id)!;
const LESSON_BY_ALGORITHM: Partial<Record<Algorithm, GalleryEntry>> = {
  flood: lessonById('walled-basin'),
  islands: lessonById('union-find-example'),
};

export function isExample({ algorithm, variants, board: { title } }: Lesson): boolean {
  if (variants.length > 1) return title === contrastOf(algorithm, variants).board.title;
  return title === (LESSON_BY_ALGORITHM[algorithm]?.name ?? HOLES_EXAMPLE.title);
}

async function fetchLesson(lesson: GalleryEntry): Promise<Board | undefined> {
  try {
    const response = await fetch(galleryAddress(lesson, 'terrain'));
    if (!response.ok) throw new Error(response.statusText);
    return { ...parseScene(await response.text()), title: lesson.name, water: lesson.startHeight, isPlain: false };
  } catch {
    showAlert(`“${lesson.name}” could not be fetched. Check your connection, and choose it again.`);
    return undefined;
  }
}

const requests = new Latest();

/** A lesson that comes late never replaces what the user has picked or drawn since. */
export async function showLesson(lesson: GalleryEntry, change?: Partial<LearnState>): Promise<void> {
  const request = requests.start();
  const before = useLearn.getState().board;
  const board = await fetchLesson(lesson);
  if (board && !request.aborted && before === useLearn.getState().board) replaceBoard(board, change);
}

/** Until the user picks a grid, each algorithm and each pair of variants gets its own. */
async function showOwnExample(): Promise<void> {
  const { algorithm, variants, board, isChosen, isDrawing, isPlaying } = useLearn.getState();
  if (isChosen || isDrawing) return;
  const lesson = LESSON_BY_ALGORITHM[algorithm];
  if (variants.length > 1) {
    requests.cancel();
    const example = contrastOf(algorithm, variants).board;
    if (example !== board) replaceBoard(example, { isChosen, isPlaying });
  } else if (lesson) await showLesson(lesson, { isChosen, isPlaying });
  else replaceBoard({ ...HOLES_EXAMPLE }, { isChosen, isPlaying });
}

/** If a lesson was playing, the next one plays too. */
export async function setAlgorithm(algorithm: Algorithm): Promise<void> {
  startRun({ algorithm, isPlaying: useLearn.getState().isPlaying });
  await showOwnExample();
  goToQuestion();
}

/** On the same grid they take as many steps, so the player stays where it is. */
function setVariants(variants: Variant[]): void {
  const { step, isPlaying } = useLearn.getState();
  startRun({ variants, step, isPlaying });
  if (variants.length > 1) void showOwnExample();
  goToQuestion();
}

/** To choose what the other lane has is to swap the two. */
export function setVariant(lane: number, variant: Variant): void {
  const { variants } = useLearn.getState();
  setVariants(variants.map((old, at) => (at === lane ? variant : old === variant ? variants[lane] : old)));
}

export function toggleCompare(): void {
  const [first, second] = useLearn.getState().variants;
  setVariants(second ? [first] : pairedWith(first));
}

/** Holes spreads as a flood does, so it can stay. */
export function showContrast({ algorithm, variants, board }: Contrast): void {
  const isHoles = algorithm === 'flood' && useLearn.getState().algorithm === 'holes';
  replaceBoard(board, { algorithm: isHoles ? 'holes' : algorithm, variants, isChosen: false, isDrawing: false });
  goToQuestion();
}

/** As edited, at the Flood view's water height and under its source rule. */
export function showTerrain({ document, terrain, height }: WorkspaceState, part: Block): void {
  const { scene, index } = terrain.flood;
  replaceBoard(boardFromTerrain(document.name, scene, height, part, (cell) => isFloodedAt(index, height, cell)));
}

export function openCase({ title, algorithm, rows, cols, heights, sources, sourceRule, height }: LearnCase): void {
  if (!fitsWhole({ rows, cols })) {
    return showAlert(`Learn takes up to ${MAX_SIDE} × ${MAX_SIDE} cells, and this case has ${rows} × ${cols}.`);
  }
  const scene = { rows, cols, heights: Float64Array.from(heights), sourceCells: Int32Array.from(sources), sourceRule };
  // First, so that Back returns to the view that the case came from.
  showView('learn');
  replaceBoard(
    { ...scene, title, water: height, isPlain: false },
    { algorithm, variants: [courseVariantOf(algorithm)], isDrawing: false, isPredicting: false, isProjecting: false },
  );
  beginLesson();
}

/** From the last step it goes to the new last step, so that results can be compared. */
export function setFlooding(change: Partial<Pick<Board, 'water' | 'sourceRule'>>): void {
  const state = useLearn.getState();
  const step = state.step === traceOf(state).lastStep ? Infinity : 0;
  drawing.adjust({ kind: 'flooding', ...change });
  startRun({ step });
}
