import type { Course } from '../core/course.js';

/** The checker's source. Its report opens in the app at `appUrl`. */
export async function writeCheckerFor(course: Course, appUrl: string): Promise<string> {
  if (course === 'stanford') return (await import('./cpp/checker.js')).writeCppChecker(appUrl);
  return (await import('./java/checker.js')).writeChecker(appUrl, course);
}
