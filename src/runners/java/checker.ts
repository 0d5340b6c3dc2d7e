import { assignmentOf, type AssignmentId } from '../../core/assignments/list.js';
import { checkerFileOf } from '../../check/checker-files.js';
import { planLines } from '../../check/engine/case.js';
import { keyLines } from '../../check/engine/key.js';
import { makePlan } from '../../check/engine/cases.js';
import { joinParts } from './join.js';

/** The source of TidesCheck.java, whose report opens in the app at `appUrl`. Either course's file checks both shapes. */
export function writeChecker(appUrl: string, course: AssignmentId = 'rutgers'): string {
  const plan = makePlan();
  const { place, run, commands } = checkerFileOf(assignmentOf(course))!;
  return joinParts({
    packageName: course === 'rutgers' ? 'tides' : '',
    instructions: [`Put this file ${place}.`, run, '', ...commands!.split('\n').map((command) => `    ${command}`)],
    appUrl: appUrl.split('#')[0],
    records: [...planLines(plan), ...keyLines(plan)],
  });
}
