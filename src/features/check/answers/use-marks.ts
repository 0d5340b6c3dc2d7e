import { ANSWERS, type Answer } from '../../../check/typed/answers.js';
import type { Verdict } from '../../../check/typed/compare.js';
import { readEntry, type Readings } from '../../../check/typed/readings.js';
import { useVerdict } from '../../../page/use-verdict.js';
import { courseRule, useCourse } from '../../../workspace/course.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { labelOf } from './labels.js';
import { askedOf, givenFor, isGivenFor, slotOf, useAnswersOn, type Asked, type Given } from './sheet.js';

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

/** One answer's verdict holds while the others change, if it was judged with just this text, for these inputs. */
const keyOf = (given: Given): string => JSON.stringify([slotOf(given), given.text, given.isNegative]);

/** `form` has the inputs and their finished answers. It is JSON, so that an unchanged form is the same subject. */
async function judge({ workspace, form }: { workspace: Workspace; form: string }): Promise<Map<string, Verdict>> {
  const { finished, sourceRule, ...inputs }: Asked & { finished: Given[] } = JSON.parse(form);
  const readings: Readings = {};
  for (const given of finished) {
    const reading = readEntry(given.answer, given);
    if (typeof reading === 'object') readings[given.answer] = reading;
  }
  const read = finished.filter(({ answer }) => answer in readings);
  const verdicts =
    read.length > 0 && (await workspace.ask((engine) => engine.compare({ inputs, sourceRule, readings })));
  return new Map(verdicts ? read.map((given) => [keyOf(given), verdicts[given.answer]!]) : []);
}

export function useMarks(): Marks {
  const workspace = useWorkspace();
  const state = useOpen((all) => all);
  const asked = askedOf(state, useCourse(courseRule));
  const answers = useAnswersOn(state.document.id);
  const finished = answers.filter((given) => !given.isDraft && isGivenFor(given, asked));
  // The facts stand for the file: each opening makes new ones.
  const subject = { workspace, facts: state.terrain.facts, form: JSON.stringify({ ...asked, finished }) };
  const verdictByKey = useVerdict(judge, subject, 'form')?.verdict;
  const marks = ANSWERS.map((answer): AnswerMark => {
    const given = givenFor(answers, answer, asked);
    const reading = given && !given.isDraft ? readEntry(answer, given) : undefined;
    return {
      answer,
      label: labelOf(answer, asked.cell),
      given,
      fault: typeof reading === 'string' ? reading : undefined,
      verdict: typeof reading === 'object' ? (verdictByKey?.get(keyOf(given!)) ?? 'pending') : undefined,
    };
  });
  return { marks, forOtherInputs: answers.filter((given) => given.text && !isGivenFor(given, asked)) };
}
