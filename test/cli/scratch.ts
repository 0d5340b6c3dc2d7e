import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global setup: one folder for a whole run, in which the test files share a build of the command. */
export default function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'rising-tides-build-'));
  project.provide('scratch', scratch);
  project.onTestsRerun(() => rmSync(scratch, { recursive: true, force: true }));
  return () => rmSync(scratch, { recursive: true, force: true });
}
