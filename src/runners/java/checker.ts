import { checkerFileOf } from '../../check/checker-files.js';
import { makePlan } from '../../check/engine/plan.js';
import { assignmentOf, type AssignmentId } from '../../core/assignments/list.js';
import { joinParts } from './join.js';
import { examLines, openLines, secretLines } from './plan-text.js';

/** The source of TidesCheck.java, whose report opens in the app at `appUrl`. */
export function writeChecker(appUrl: string, id: AssignmentId = 'rutgers', hidesLines = false): string {
  const assignment = assignmentOf(id);
  const plan = makePlan(assignment);
  const { place, run, commands = '' } = checkerFileOf(assignment)!;
  return joinParts({
    packageName: assignment.javaPackage ?? '',
    instructions: [`Put this file ${place}.`, run, '', ...commands.split('\n').map((command) => `    ${command}`)],
    linkStart: `${appUrl.split('#')[0]}#/check?${hidesLines ? 'check.lines=off&' : ''}check.report=z`,
    open: [...openLines(plan), ...examLines(plan), ...(hidesLines ? ['set|mostRuns|0'] : [])],
    secrets: secretLines(plan),
  });
}
