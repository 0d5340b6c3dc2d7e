import { WHOLE_MAP } from '../../../core/framing.js';
import { formatCount } from '../../../formats/numbers.js';
import { cameraFor } from '../../../map/camera.js';
import { FONT_FAMILY } from '../../../map/cell-marks.js';
import { inTheme } from '../../../map/grid-colors.js';
import { COLORS } from '../../../map/palette.js';
import { makePoster } from '../../../map/poster.js';
import { drawStep } from '../../../map/steps/step-drawing.js';
import { lessonName, traceOf, tracesOf } from '../model/traces.js';
import { COUNTERS_BY_VARIANT, NAME_BY_VARIANT } from '../model/variants.js';
import { openQuestion } from '../player.js';
import type { LearnState } from '../state.js';
import { legendOf, pictureOf } from './learn-looks.js';
import { lettersOf, sentenceOf } from './use-quiz.js';

const MARGIN = 28;
const LINE = 22;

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
      const room = { width, height: viewport.height - 2 * LINE - MARGIN };
      drawStep(pen, cameraFor({ ...board, cellAspect: 1 }, room, WHOLE_MAP), picture, MARGIN, 'light');
      pen.restore();
    });
  });
}
