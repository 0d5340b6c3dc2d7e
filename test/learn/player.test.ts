import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ALGORITHMS } from '../../src/features/learn/model/trace.js';
import { traceOf } from '../../src/features/learn/model/traces.js';
import { variantsOf } from '../../src/features/learn/model/variants.js';
import * as player from '../../src/features/learn/player.js';
import { startRun, useLearn } from '../../src/features/learn/state.js';
import * as moves from '../../src/ui/player/playhead.js';
import { boards, drawn } from './boards.js';

const state = useLearn.getState;
const shown = () => traceOf(state()).frameAt(state().step);
const move = (how) => player.setPlayhead(how(player.runOf(state()), state()));
const start = (algorithm, board, nth = algorithm === 'islands' ? 1 : 0) =>
  startRun({ algorithm, board, variants: [variantsOf(algorithm)[nth]], isPredicting: false });

it('shows the same at a step whether it was reached forwards, backwards or by a jump', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...ALGORITHMS), fc.nat(), (board, algorithm, pick) => {
      start(algorithm, board);
      const { lastStep } = traceOf(state());
      const step = pick % (lastStep + 1);
      const walk = (steps, how) => Array.from({ length: steps }).reduce(() => (move(how), shown()), shown());
      const forwards = structuredClone(walk(step, moves.forward));
      move(moves.toEnd);
      expect(walk(lastStep - step, moves.back)).toEqual(forwards);
      start(algorithm, { ...board });
      move(moves.toStep(step));
      expect(shown()).toEqual(forwards);
    }),
    { numRuns: 100 },
  );
});

it('jumps from hole to hole, and past the last to the end', () => {
  start('holes', drawn('#.#.#'));
  const lines = (how) => [1, 2, 3].map(() => (move(how), `${shown().line} ${shown().count}`));
  expect(lines(moves.toNextEvent)).toEqual(['hole 1', 'hole 2', 'done 2']);
  expect(lines(moves.toPreviousEvent)).toEqual(['hole 2', 'hole 1', 'start 0']);
});

it('asks about each change before it shows it, and offers what then happens among its choices', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...ALGORITHMS), fc.nat(2), (board, algorithm, nth) => {
      start(algorithm, board, nth);
      player.setPredicting(true);
      for (let question; (question = player.openQuestion(state())); player.goToQuestion()) {
        const { answer } = question;
        const choices = question.choices();
        expect(choices.filter((cell) => cell === answer)).toHaveLength(1);
        expect(choices.length).toBeGreaterThanOrEqual(Math.min(board.heights.length, 2));
        const markOf = (frame) => (frame.orderByCell ?? frame.sizeByCell)[answer];
        const before = markOf(shown());
        player.predict(answer);
        expect(state().verdict.isRight).toBe(true);
        expect(markOf(shown())).toBeGreaterThan(before);
      }
      const { length } = traceOf(state()).questions;
      expect(state().score).toMatchObject({ right: length, asked: length });
    }),
    { numRuns: 100 },
  );
});

it('gives each letter its share of the answers', () => {
  start('flood', drawn(...Array(20).fill('.'.repeat(20))));
  const letters = traceOf(state()).questions.map(({ choices, answer }) => choices().indexOf(answer));
  for (const letter of [0, 1, 2, 3]) expect(letters.filter((each) => each === letter).length).toBeGreaterThan(70);
});

it('counts only the first answer to a question, and not a cell that is in neither tree', () => {
  start('islands', drawn('##.#'));
  player.setPredicting(true);
  player.predict(3);
  expect(state()).toMatchObject({ step: 2, verdict: undefined });
  player.predict(1);
  expect(state().verdict.text).toMatch(/^Not root 1, but [AB], root 0\.$/);
  move(moves.back);
  player.predict(0);
  expect(state().score).toMatchObject({ right: 0, asked: 1 });
});

it.each([
  ['a step', () => player.stepForward()],
  ['the slider', () => move(moves.toEnd)],
  ['Play', () => move(moves.playOn(5))],
])('gives no mark for an answer that %s has shown', (_, peek) => {
  start('islands', drawn('##.#'));
  player.setPredicting(true);
  peek();
  move(moves.toStep(2));
  player.predict(0);
  expect(state().verdict.text).toContain('not counted');
  expect(state().score).toMatchObject({ right: 0, asked: 0 });
});

it('takes a clicker from a question to its answer, and only then to the next question', () => {
  start('flood', drawn('...'));
  useLearn.setState({ isPredicting: true });
  const press = () => {
    player.stepForward();
    return `${state().step} ${state().verdict ? 'answer' : player.openQuestion(state()) ? 'question' : 'step'}`;
  };
  expect(Array.from({ length: 5 }, press)).toEqual(['1 question', '3 answer', '3 question', '5 answer', '6 step']);
});

it('plays to the end, but in Predict mode stops at each question', () => {
  start('islands', drawn('##'));
  useLearn.setState({ isPredicting: true });
  move(moves.togglePlay);
  move(moves.playOn(1000));
  expect([shown().line, state().isPlaying]).toEqual(['finds', false]);
  move(moves.togglePlay);
  move(moves.playOn(1000));
  expect([shown().line, state().isPlaying]).toEqual(['done', false]);
});
