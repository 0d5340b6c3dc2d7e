import type { Fields, Route } from '../../address/routes.js';
import { Refusal } from '../../core/refusal.js';
import { isExample } from './boards.js';
import { packBoard, readLearnLink, writeLearnLink, type LearnLink } from './model/link.js';
import { drawing, noScore, replaceBoard, startRun, useLearn, type Score } from './state.js';

const IN_ADDRESS = ['board', 'algorithm', 'variants', 'step', 'isPredicting', 'isProjecting', 'score'] as const;

function readScore(text: string | undefined, step: number): Score {
  if (!text) return noScore(step);
  const [right, asked, seen] = text.split(',').map(Number);
  return { right, asked, seen };
}

function readLink(fields: Fields): LearnLink {
  try {
    return readLearnLink(fields);
  } catch {
    throw new Refusal(
      'This link is damaged: its algorithm, grid or step cannot be read. Ask for it again, and copy all of it.',
    );
  }
}

/** `_own` says that the user's own drawing was shown, so the latest one should be again. */
export const route: Route = {
  subscribe: (listener) =>
    useLearn.subscribe((state, old) => IN_ADDRESS.some((key) => state[key] !== old[key]) && listener()),

  fields() {
    const state = useLearn.getState();
    if (!state.isReady) return {};
    const { right, asked, seen } = state.score;
    return {
      ...writeLearnLink(state),
      ...(!drawing.state.isGuest && { _own: '1' }),
      ...(state.isPredicting && { _score: [right, asked, seen].join() }),
    };
  },

  /** The grid that was there is then one Undo away. */
  show(fields) {
    if (Object.keys(fields).length === 0) return;
    const linked = readLink(fields);
    const { board, ...run } = { ...linked, score: readScore(fields._score, linked.step), isDrawing: false };
    const old = useLearn.getState();
    const { own } = drawing.state;
    const isOwn = own !== undefined && (fields._own === '1' || packBoard(own) === packBoard(board));
    if (!old.isReady || packBoard(isOwn ? own : board) !== packBoard(old.board)) {
      replaceBoard(isOwn ? own : board, { ...run, isChosen: isOwn || !isExample(linked) });
    } else startRun(run);
  },
};
