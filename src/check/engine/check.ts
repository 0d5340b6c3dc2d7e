import type { Assignment } from '../../core/assignments/assignment.js';
import { compileReport, reportOf } from '../report/report.js';
import { nameOfFault } from '../report/sentences/faults.js';
import type { Report } from '../report/types.js';
import type { FloodReply } from '../watch-protocol.js';
import { addClues, examine } from './exam.js';
import { faultOf } from './fault.js';
import { makePlan } from './plan.js';
import type { Runner, StudentCode } from './runner.js';

export interface CheckOptions {
  /** Makes private cases. */
  seed?: string;
  /** Also look for the line of each mistake, and trace a run of it. This changes no verdict. */
  findLines?: boolean;
  /** Is given the report before lines are looked for. */
  onVerdicts?: (report: Report) => void;
  signal?: AbortSignal;
}

export async function checkCode(
  runner: Runner,
  assignment: Assignment,
  code: StudentCode,
  { seed, findLines = true, onVerdicts, signal }: CheckOptions = {},
): Promise<Report> {
  const plan = makePlan(assignment, seed);
  const program = await runner.load(code, plan, signal);
  if ('message' in program) return compileReport(assignment, code.source, program);
  try {
    const recording = { ...(await examine(program, plan)), source: code.source };
    onVerdicts?.(reportOf(recording, plan));
    if (findLines) await addClues(program, plan, recording);
    return reportOf(recording, plan);
  } finally {
    program.close();
  }
}

export function floodReplyOf(answer: string): FloodReply {
  const fault = faultOf(answer);
  if (!fault) return { flooded: answer };
  const what = ['endless', 'slow'].includes(fault.kind) ? 'it was stopped, as it took too long' : nameOfFault(fault);
  return { failure: `floodedRegionsIn gave no flood here: ${what}${fault.line ? `, at line ${fault.line}` : ''}.` };
}
