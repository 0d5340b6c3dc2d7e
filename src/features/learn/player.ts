import { forward, type Playhead, type Run } from '../../ui/player/playhead.js';
import { LETTERS } from './model/choices.js';
import type { Question } from './model/trace.js';
import { traceOf } from './model/traces.js';
import { placeOf } from './model/words.js';
import { noScore, useLearn, type LearnState } from './state.js';

const { getState, setState } = useLearn;

/** In Predict mode, Play stops at each question. */
export function runOf(state: LearnState): Run {
  const { lastStep, events, questions } = traceOf(state);
  return { lastStep, events, pauses: state.isPredicting ? questions.map(({ from }) => from) : undefined };
}

/** Every move goes through here, so that an answer that has been on the screen can earn no mark. */
export function setPlayhead(playhead: Partial<Playhead>): void {
  const { score, step } = { ...getState(), ...playhead };
  setState({ ...playhead, verdict: undefined, score: step > score.seen ? { ...score, seen: step } : score });
}

/** Plays a lesson that has just opened. Whoever asks for less motion gets it paused, a third of the way through. */
export function beginLesson(): void {
  const { events } = traceOf(getState());
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) setState({ isPlaying: true });
  else setPlayhead({ step: events[Math.floor(events.length / 3)] ?? 0 });
}

export const pause = (): void => setState({ isPlaying: false });

/** The first whose answer is not on the screen. */
export function nextQuestion(state: LearnState): Question | undefined {
  return state.isPredicting ? traceOf(state).questions.find(({ step }) => step > state.step) : undefined;
}

/** None opens while the last one's verdict is shown. */
export function openQuestion(state: LearnState): Question | undefined {
  const question = nextQuestion(state);
  return question && question.from <= state.step && !state.verdict && !state.isDrawing ? question : undefined;
}

export function goToQuestion(): void {
  const question = nextQuestion(getState());
  if (question) setPlayhead({ step: Math.max(question.from, getState().step), isPlaying: false });
}

/** Past the last question, it starts again. */
export function setPredicting(isPredicting: boolean): void {
  setState({ isPredicting, verdict: undefined });
  if (isPredicting && !nextQuestion(getState())) setState({ step: 0, isPlaying: false });
  setState({ score: noScore(getState().step) });
  goToQuestion();
}

/** "root 21" or "(3, 4)" */
export const nameOfChoice = ({ asks }: Question, cell: number): string =>
  asks === 'root' ? `root ${cell}` : placeOf(getState().board, cell);

/** Shows the answer, and marks the guess if there is one. Of two roots, any cell of a tree stands for its root. */
export function predict(picked?: number): void {
  const state = getState();
  const question = openQuestion(state);
  if (!question) return;
  const { answer, step } = question;
  const choices = question.choices();
  const frame = traceOf(state).frameAt(state.step);
  const guess = frame.algorithm === 'islands' && picked !== undefined ? frame.rootByCell[picked] : picked;
  if (question.asks === 'root' && guess !== undefined && !choices.includes(guess)) return;

  const solution = `${LETTERS[choices.indexOf(answer)]}, ${nameOfChoice(question, answer)}`;
  const counts = step > state.score.seen;
  const isRight = guess === answer;
  setPlayhead({ step, isPlaying: false });
  if (guess === undefined) return setState({ verdict: { question, text: `The answer is ${solution}.` } });
  const text = isRight ? `Right: ${solution}.` : `Not ${nameOfChoice(question, guess)}, but ${solution}.`;
  const { right, asked } = state.score;
  setState({
    verdict: { question, isRight, text: counts ? text : `${text} Seen before, so not counted.` },
    ...(counts && { score: { right: right + Number(isRight), asked: asked + 1, seen: step } }),
  });
}

/** One press of a clicker: from a question to its answer, from there to a question that is waiting, or else one step. */
export function stepForward(): void {
  const state = getState();
  if (openQuestion(state)) predict();
  else if (state.verdict && openQuestion({ ...state, verdict: undefined })) goToQuestion();
  else setPlayhead(forward(runOf(state), state));
}
