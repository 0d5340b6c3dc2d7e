import { useMemo } from 'react';
import type { Tag } from '../../../map/steps/step-tags.js';
import { LETTERS } from '../model/choices.js';
import type { Frame } from '../model/traces.js';
import { openQuestion } from '../player.js';
import { useLearn, type LearnState } from '../state.js';

/** The letters of the open question, or of the one that was just answered. They go on the first variant's grid. */
export function lettersOf(state: LearnState): Tag[] {
  const question = state.isDrawing ? undefined : (state.verdict?.question ?? openQuestion(state));
  if (!question) return [];
  return question
    .choices()
    .map((cell, nth) => ({ cell, text: LETTERS[nth], isChosen: state.verdict && cell === question.answer }));
}

export function useLetters(): Tag[] {
  const question = useLearn(openQuestion);
  const verdict = useLearn((state) => state.verdict);
  return useMemo(() => (question || verdict ? lettersOf(useLearn.getState()) : []), [question, verdict]);
}

/** While a question is open, nothing on the screen may give its answer. */
export const useIsAsking = (): boolean => useLearn((state) => openQuestion(state) !== undefined);

export const sentenceOf = (frame: Frame, isAsking: boolean): string =>
  (isAsking && frame.guardedSentence) || frame.sentence;
