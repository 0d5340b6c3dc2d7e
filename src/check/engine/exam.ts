import { scopeOf } from './case.js';
import { endsRun } from './fault.js';
import { isSameAnswer } from './distance.js';
import { addedFields, addReplies, emptyRecording, emptyRun, type Recording, type Run } from './recording.js';
import type { Plan, Program } from './runner.js';
import { HURRY, scheduleOf } from './schedule.js';
import { isRight, wrongCases } from './wrong.js';

// Exam.java does the same for TidesCheck.java, which has no Node.

/**
 * Asks every method about every case, as it is written. If any is wrong, each is asked again with the right answers
 * standing in for the wrong methods, so that it can be judged by its own code.
 */
export async function examine(program: Program, plan: Plan): Promise<Recording> {
  const { assignment, cases } = plan;
  const recording = { ...emptyRecording(assignment, cases), members: await program.members?.() };
  const methods = assignment.methods.map(({ name }) => name);
  // A wrong method is timed no further, unless it may read the flood from a field and yet prove right.
  const hasFields = [...addedFields(recording), ...(recording.members?.staticFields ?? [])].length > 0;

  async function runOf(method: string, standIns: string[], share: number): Promise<Run> {
    const run = emptyRun(standIns);
    let last = 0;
    for (const { climb, ...batch } of scheduleOf(cases)) {
      const limitOf = (seconds: number): number =>
        climb ? Math.max(seconds, Math.min(last * climb.factor, climb.most)) : seconds * share;
      const [seconds, totalSeconds] = [limitOf(batch.seconds), limitOf(batch.totalSeconds)];
      const replies = await program.ask({ ...batch, method, standIns, seconds, totalSeconds });
      addReplies(recording, run, batch, replies);
      const { answer = '', seconds: spent = 0 } = replies.at(-1) ?? {};
      last = climb ? spent : 0;
      if (endsRun(answer)) break;
      if (!climb) continue;
      const isWrong = hasFields
        ? answer.startsWith('!')
        : !isSameAnswer(method, answer, plan.key[method][batch.cases[0]]);
      if (isWrong || (last > climb.enough && last < batch.seconds)) break;
    }
    return run;
  }

  let share = 1;
  for (const method of methods) {
    recording.written[method] = await runOf(method, [], share);
    if (wasStopped(recording.written[method])) share = HURRY;
  }
  const wrong = methods.filter((method) => !isRight(plan, method, recording.written[method]));
  for (const method of wrong.length > 0 && assignment.exercise === 'flood' ? methods : []) {
    // A method that ran out of time or memory may have lost it to one that is right, but dear.
    const standIns = (wasStopped(recording.written[method]) ? methods : wrong).filter((other) => other !== method);
    if (standIns.length > 0) recording.isolated[method] = await runOf(method, standIns, 1);
  }
  return recording;
}

const wasStopped = ({ once, again, alone }: Run): boolean =>
  [...once, ...again, ...alone].some((answer = '') => endsRun(answer));

/** Adds what explains each wrong method: the edits that would mend it, and a trace. */
export async function addClues(program: Program, plan: Plan, recording: Recording): Promise<void> {
  const { written, isolated } = recording;
  const runOf = (method: string): Run => isolated[method] ?? written[method];
  const failing = Object.keys(written).filter((method) => casesToSearch(plan, method, runOf(method)).length > 0);
  for (const method of failing) {
    const cases = casesToSearch(plan, method, runOf(method));
    recording.clues[method] = await program.inquire({ method, standIns: runOf(method).standIns, cases, failing });
  }
}

/** The cases that an edit must get right: up to the end of the first kind of terrain that fails. */
function casesToSearch(plan: Plan, method: string, { once }: Run): number[] {
  const { cases } = plan;
  const [first] = wrongCases(plan, method, once);
  if (first === undefined || cases[first].scale > 1 || /^!(slow|waits|missing) /.test(once[first])) return [];
  const scope = scopeOf(cases[first]);
  return [...cases.keys()].filter((at) => at <= first || (scope !== 'large' && scopeOf(cases[at]) === scope));
}
