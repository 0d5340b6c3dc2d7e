import type { Route } from '../../address/routes.js';
import { Refusal } from '../../core/refusal.js';
import { isExample } from './boards.js';
import { packBoard, readLearnLink, writeLearnLink, type LearnLink } from './model/link.js';
import { drawing, noScore, replaceBoard, startRun, useLearn, type Score } from './state.js';

/** `isOwn`: the user's own drawing was shown, so the latest one should be again. Neither it nor the score is in a link. */
type LearnPlace = (LearnLink & { isOwn: boolean; score: Score }) | undefined;

const IN_ADDRESS = ['board', 'algorithm', 'variants', 'step', 'isPredicting', 'isProjecting', 'score'] as const;

function readScore(text: string | undefined, step: number): Score {
  if (!text) return noScore(step);
  const [right, asked, seen] = text.split(',').map(Number);
  return { right, asked, seen };
}

export const route: Route<LearnPlace> = {
  current: () => (useLearn.getState().isReady ? { ...useLearn.getState(), isOwn: !drawing.state.isGuest } : undefined),
  subscribe: (listener) =>
    useLearn.subscribe((state, old) => IN_ADDRESS.some((key) => state[key] !== old[key]) && listener()),

  write(place) {
    if (!place) return {};
    const { right, asked, seen } = place.score;
    return {
      ...writeLearnLink(place),
      ...(place.isOwn && { _own: '1' }),
      ...(place.isPredicting && { _score: [right, asked, seen].join() }),
    };
  },

  read(fields) {
    if (Object.keys(fields).length === 0) return undefined;
    try {
      const link = readLearnLink(fields);
      return { ...link, isOwn: fields._own === '1', score: readScore(fields._score, link.step) };
    } catch {
      throw new Refusal(
        'This link is damaged: its algorithm, grid or step cannot be read. Ask for it again, and copy all of it.',
      );
    }
  },

  /** The grid that was there is then one Undo away. */
  show(linked) {
    if (!linked) return;
    const { board, isOwn: wasOwn, ...rest } = linked;
    const old = useLearn.getState();
    const { own } = drawing.state;
    const isOwn = own !== undefined && (wasOwn || packBoard(own) === packBoard(board));
    const place = { ...rest, isDrawing: false };
    if (!old.isReady || packBoard(isOwn ? own : board) !== packBoard(old.board)) {
      replaceBoard(isOwn ? own : board, { ...place, isChosen: isOwn || !isExample(linked) });
    } else startRun(place);
  },
};
