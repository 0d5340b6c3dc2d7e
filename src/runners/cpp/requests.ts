import { sceneOfCase } from '../../check/engine/case.js';
import type { Case } from '../../check/engine/case.js';
import type { FloodRequest } from '../../check/watch-protocol.js';

/** Gives what the student's function is asked in a case. Each is made once, when it is first wanted. */
export function requestsOf(cases: Case[]): (at: number) => FloodRequest {
  const made: FloodRequest[] = [];
  return (at) => (made[at] ??= { ...sceneOfCase(cases[at], 'reached'), height: cases[at].height });
}
