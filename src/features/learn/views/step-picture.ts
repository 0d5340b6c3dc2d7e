import { WHOLE_MAP } from '../../../core/framing.js';
import { formatCount } from '../../../formats/numbers.js';
import { cameraFor, type Viewport } from '../../../map/camera.js';
import { FONT_FAMILY, type Pen } from '../../../map/cell-marks.js';
import { inTheme } from '../../../map/grid-colors.js';
import { COLORS } from '../../../map/palette.js';
import { pixelGrid } from '../../../map/pixel-grid.js';
import { drawPixels, makePoster, POSTER_SCALE } from '../../../map/poster.js';
import { drawRulers } from '../../../map/steps/rulers.js';
import { paintLooks } from '../../../map/steps/step-looks.js';
import { drawStep, type StepPicture } from '../../../map/steps/step-marks.js';
import type { Board } from '../model/board.js';
import { lessonName, traceOf, tracesOf } from '../model/traces.js';
import { COUNTERS_BY_VARIANT, NAME_BY_VARIANT } from '../model/variants.js';
import { openQuestion } from '../player.js';
import type { LearnState } from '../state.js';
import { legendOf, pictureOf } from './learn-looks.js';
import { lettersOf, sentenceOf } from './use-quiz.js';

const MARGIN = 28;
const LINE = 22;

function drawGrid(pen: Pen, { rows, cols }: Board, viewport: Viewport, picture: StepPicture): void {
  const camera = cameraFor({ rows, cols, cellAspect: 1 }, viewport, WHOLE_MAP);
  const grid = pixelGrid(camera, POSTER_SCALE);
  const image = new ImageData(grid.width, grid.height);
  paintLooks(grid, new Uint32Array(image.data.buffer), picture.looks, 'light');
  drawPixels(pen, image, POSTER_SCALE);
  drawStep(pen, camera, picture, 'light');
  drawRulers(pen, camera, MARGIN, 'light');
}

/** Each whole grid at the current step, with its counters and its sentence, as a PNG on white. */
export function makeStepPicture(state: LearnState): Promise<Blob | null> {
  const { board, step, variants } = state;
  const frames = tracesOf(state).map(({ frameAt }) => frameAt(step));
  const question = openQuestion(state);
  const surround = {
    title: lessonName(state),
    caption: `Step ${step} of ${traceOf(state).lastStep}. ${question?.text ?? ''}`,
    legend: legendOf(state).map((entry) => ({
      ...entry,
      colors: entry.colors.map((color) => inTheme(color, 'light')),
    })),
  };
  return makePoster((0.85 * frames.length * board.cols) / board.rows, surround, (pen, viewport) => {
    const width = viewport.width / frames.length - 2 * MARGIN;
    frames.forEach((frame, lane) => {
      const counts = COUNTERS_BY_VARIANT[variants[lane]].map((name, at) => `${name}: ${formatCount(frame.work[at])}`);
      pen.save();
      pen.translate(MARGIN + lane * (width + 2 * MARGIN), 0);
      pen.fillStyle = COLORS.ink;
      pen.font = `600 16px ${FONT_FAMILY}`;
      pen.fillText([NAME_BY_VARIANT[variants[lane]], ...counts].join('  ·  '), 0, LINE, width);
      pen.font = `14px ${FONT_FAMILY}`;
      pen.fillText(sentenceOf(frame, question !== undefined), 0, 2 * LINE, width);
      pen.translate(0, 2 * LINE + MARGIN);
      const picture = pictureOf(board, frame, frames.length > 1, lane === 0 ? lettersOf(state) : []);
      drawGrid(pen, board, { width, height: viewport.height - 2 * LINE - MARGIN }, picture);
      pen.restore();
    });
  });
}
