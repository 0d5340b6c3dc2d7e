import { ANSWERS } from '../../../check/typed/answers.js';
import type { Comparison, Verdict, Verdicts } from '../../../check/typed/compare.js';
import { readEntry, type Readings } from '../../../check/typed/readings.js';
import type { Judged } from '../../../page/use-verdict.js';
import type { FileFacts } from '../../../workspace/worker/engine.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { givenFor, isGivenFor, type Asked, type Given } from './sheet.js';

/** The inputs, and the finished answers that were given for them. */
interface Form {
  asked: Asked;
  answers: Given[];
}

export interface AnswersSubject {
  workspace: Workspace;
  /** Stands for the file: each opening makes a new one. */
  facts: FileFacts;
  /** As JSON, so that an unchanged form is the same subject. */
  form: string;
}

export const formOf = (answers: Given[], asked: Asked): string =>
  JSON.stringify({ asked, answers: answers.filter((given) => !given.isDraft && isGivenFor(given, asked)) });

export async function judgeAnswers({ workspace, form }: AnswersSubject): Promise<Verdicts> {
  const { asked, answers }: Form = JSON.parse(form);
  const readings: Readings = {};
  for (const answer of ANSWERS) {
    const given = givenFor(answers, answer, asked);
    const reading = given && readEntry(answer, given);
    if (typeof reading === 'object') readings[answer] = reading;
  }
  const { sourceRule, ...question } = asked;
  const comparison: Comparison = { question, sourceRule, readings };
  return (Object.keys(readings).length > 0 && (await workspace.ask((engine) => engine.compare(comparison)))) || {};
}

/** One answer's verdict holds while the others change, if it was judged with just this text, for these inputs. */
export function verdictOn(given: Given, judged?: Judged<AnswersSubject, Verdicts>): Verdict | undefined {
  const { answer } = given;
  const before = judged && givenFor((JSON.parse(judged.subject.form) as Form).answers, answer, given.asked);
  return before?.text === given.text && before.isNegative === given.isNegative ? judged!.verdict[answer] : undefined;
}
