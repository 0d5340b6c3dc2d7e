import { ANSWERS, type Answer } from '../../../check/typed/answers.js';
import type { Verdict } from '../../../check/typed/compare.js';
import { readEntry } from '../../../check/typed/readings.js';
import { courseRule, useCourse } from '../../../workspace/course.js';
import { useOpen } from '../../../workspace/current.js';
import { comparisonOf, useJudged, verdictOf } from './judge.js';
import { labelOf } from './labels.js';
import { askedOf, givenFor, isGivenFor, useAnswersOn, type Given } from './sheet.js';

/** One line of the form, for the inputs that are set now. */
export interface AnswerMark {
  answer: Answer;
  label: string;
  given?: Given;
  /** Why the text cannot be read. */
  fault?: string;
  verdict?: Verdict | 'pending';
}

export function useMarks(): { marks: AnswerMark[]; forOtherInputs: Given[] } {
  const state = useOpen((all) => all);
  const asked = askedOf(state, useCourse(courseRule));
  const answers = useAnswersOn(state.document.id);
  const { judged } = useJudged();
  const comparison = comparisonOf(answers, asked);
  const marks = ANSWERS.map((answer): AnswerMark => {
    const given = givenFor(answers, answer, asked);
    const reading = given && !given.isDraft ? readEntry(answer, given) : undefined;
    return {
      answer,
      label: labelOf(answer, asked.cell),
      given,
      fault: typeof reading === 'string' ? reading : undefined,
      verdict: comparison.readings[answer] && (verdictOf(judged, state.terrain.facts, comparison, answer) ?? 'pending'),
    };
  });
  return { marks, forOtherInputs: answers.filter((given) => given.text && !isGivenFor(given, asked)) };
}
