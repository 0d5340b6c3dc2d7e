import { assignmentOf, type AssignmentId } from '../core/assignments/list.js';

/** The source of the assignment's `checkerFileOf`. Its report opens in the app at `appUrl`. */
export async function writeCheckerFor(id: AssignmentId, appUrl: string, { hidesLines = false } = {}): Promise<string> {
  if (assignmentOf(id).language === 'cpp') return (await import('./cpp/checker.js')).writeCppChecker(appUrl);
  return (await import('./java/checker.js')).writeChecker(appUrl, id, hidesLines);
}
