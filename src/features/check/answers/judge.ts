import { create } from 'zustand';
import { ANSWERS, type Answer } from '../../../check/typed/answers.js';
import type { Comparison, Verdict, Verdicts } from '../../../check/typed/compare.js';
import { readEntry, type Readings } from '../../../check/typed/readings.js';
import { catchingUp } from '../../../page/latest.js';
import { useCourse } from '../../../workspace/course.js';
import type { FileFacts } from '../../../workspace/worker/engine.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { answersOn, askedOf, givenFor, inputsThatCount, sheets, type Asked, type Given } from './sheet.js';

/** The last answers that were judged. `facts` stands for the file: each opening makes a new one. */
interface Judged {
  facts: FileFacts;
  comparison: Comparison;
  verdicts: Verdicts;
}

export const useJudged = create<{ judged?: Judged }>(() => ({}));

/** Only finished answers, and only those that were given for these inputs. */
export function comparisonOf(answers: Given[], asked: Asked): Comparison {
  const readings: Readings = {};
  for (const answer of ANSWERS) {
    const given = givenFor(answers, answer, asked);
    const reading = given && !given.isDraft && readEntry(answer, given);
    if (typeof reading === 'object') readings[answer] = reading;
  }
  const { sourceRule, ...question } = asked;
  return { question, sourceRule, readings };
}

/** JSON alone would take -0 for 0, and both infinities for null. */
const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (typeof each === 'number' ? `${each} ${1 / each < 0}` : each));

/** The verdict on an answer, if it is about the file, the inputs and the number that are on the screen now. */
export function verdictOf(
  judged: Judged | undefined,
  facts: FileFacts,
  now: Comparison,
  answer: Answer,
): Verdict | undefined {
  if (judged?.facts !== facts) return undefined;
  const [before, after] = [judged.comparison, now].map(({ question, sourceRule, readings }) =>
    keyOf([inputsThatCount({ answer, asked: { ...question, sourceRule } }), readings[answer]]),
  );
  return before === after ? judged.verdicts[answer] : undefined;
}

async function judge(workspace: Workspace): Promise<void> {
  const { state } = workspace;
  const { facts } = state.terrain;
  const { judged } = useJudged.getState();
  const comparison = comparisonOf(answersOn(state.document.id), askedOf(state));
  if (Object.keys(comparison.readings).length === 0) return;
  if (judged?.facts === facts && keyOf(judged.comparison) === keyOf(comparison)) return;
  const verdicts = await workspace.ask((engine) => engine.compare(comparison));
  // A failure has had its alert. Noting it as judged keeps it from being tried for ever.
  if (!workspace.signal.aborted) useJudged.setState({ judged: { facts, comparison, verdicts: verdicts ?? {} } });
}

/** Keeps the verdicts up to date, until the function that it gives is called. */
export function followAnswers(workspace: Workspace): () => void {
  const catchUp = catchingUp(() => judge(workspace));
  const stops = [workspace.store, sheets.store, useCourse].map((store) => store.subscribe(catchUp));
  void catchUp();
  return () => stops.forEach((stop) => stop());
}
