import { ANSWERS, type Answer } from '../../../check/typed/answers.js';
import type { Verdict } from '../../../check/typed/compare.js';
import { readEntry } from '../../../check/typed/readings.js';
import { useVerdict } from '../../../page/use-verdict.js';
import { courseRule, useCourse } from '../../../workspace/course.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { formOf, judgeAnswers, verdictOn } from './judge.js';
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

export interface Marks {
  marks: AnswerMark[];
  forOtherInputs: Given[];
}

export function useMarks(): Marks {
  const workspace = useWorkspace();
  const state = useOpen((all) => all);
  const asked = askedOf(state, useCourse(courseRule));
  const answers = useAnswersOn(state.document.id);
  const subject = { workspace, facts: state.terrain.facts, form: formOf(answers, asked) };
  const judged = useVerdict(judgeAnswers, subject, 'form');
  const marks = ANSWERS.map((answer): AnswerMark => {
    const given = givenFor(answers, answer, asked);
    const reading = given && !given.isDraft ? readEntry(answer, given) : undefined;
    return {
      answer,
      label: labelOf(answer, asked.cell),
      given,
      fault: typeof reading === 'string' ? reading : undefined,
      verdict: typeof reading === 'object' ? (verdictOn(given!, judged) ?? 'pending') : undefined,
    };
  });
  return { marks, forOtherInputs: answers.filter((given) => given.text && !isGivenFor(given, asked)) };
}
