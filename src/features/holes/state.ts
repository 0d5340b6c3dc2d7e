import { create } from 'zustand';
import { WHOLE_MAP, type Framing } from '../../core/framing.js';
import { isInside, type GridLocation } from '../../core/grid.js';
import type { HoleGrid } from '../../core/hole-grid.js';
import { surveyHoles, type Survey } from '../../core/holes.js';
import type { DrawingState } from '../../drawing/drawing.js';
import type { NamedGrid } from '../../page/hand-offs.js';
import { catchingUp } from '../../page/latest.js';
import { showFailure } from '../../page/notices.js';
import { EXAMPLE } from './drawing.js';
import { QUICK_CELLS, withEngine } from './worker/client.js';

export type Tool = 'solid' | 'space' | 'move';

/** The title, the grid and the draft follow the drawing, and change only through it. */
export interface HolesState extends NamedGrid {
  /** The grid with the stroke that is being drawn. */
  draft?: HoleGrid;
  /** Of the draft or else the grid. While `isCounting`, it is of an earlier drawing on that grid, or missing. */
  survey?: Survey;
  isCounting: boolean;
  /** What is in the paste box, which closing the box does not lose. */
  pasted: string;
  tool: Tool;
  framing: Framing;
  selected?: GridLocation;
}

export const useHoles = create<HolesState>(() => ({
  ...EXAMPLE,
  survey: surveyHoles(EXAMPLE.grid),
  isCounting: false,
  pasted: '',
  tool: 'solid',
  framing: WHOLE_MAP,
}));

export const shownGrid = ({ draft, grid }: Pick<HolesState, 'draft' | 'grid'>): HoleGrid => draft ?? grid;

/** Shows what is drawn, and makes the count follow it. */
export function followDrawing({ sheet: { title, grid }, draft }: DrawingState<NamedGrid>): void {
  const old = useHoles.getState();
  const shown = draft?.grid ?? grid;
  if (shown === shownGrid(old)) return useHoles.setState({ title, grid });
  const isAnother = title !== old.title || grid.rows !== old.grid.rows || grid.cols !== old.grid.cols;
  const isCounting = shown.isSpace.length > QUICK_CELLS;
  useHoles.setState({
    title,
    grid,
    draft: draft?.grid,
    isCounting,
    survey: !isCounting ? surveyHoles(shown) : isAnother ? undefined : old.survey,
    framing: isAnother ? WHOLE_MAP : old.framing,
    selected: old.selected && isInside(grid, old.selected) ? old.selected : undefined,
  });
  if (isCounting) void countInWorker();
}

const countInWorker = catchingUp(async () => {
  if (!useHoles.getState().isCounting) return;
  const counted = shownGrid(useHoles.getState());
  try {
    const survey = await withEngine(counted.isSpace.length, (engine) => engine.survey(counted));
    const shown = shownGrid(useHoles.getState());
    // If the same stroke has gone on, this is the latest count of it.
    if (shown.isSpace === counted.isSpace) useHoles.setState({ survey, isCounting: shown !== counted });
  } catch (error) {
    if (shownGrid(useHoles.getState()) !== counted) return;
    useHoles.setState({ survey: undefined, isCounting: false });
    showFailure(error, 'The holes could not be counted.');
  }
});
