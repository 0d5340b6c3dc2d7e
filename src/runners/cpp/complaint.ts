import type { CompileError } from '../../check/engine/runner.js';

export const FILE = 'RisingTides.cpp';

/** A message about a file of the student's, and not about a header of ours. */
const IN_OWN_FILE = /^\/(?!library\/|native\/|usr\/)([^:\n]+):(\d+):\d+: /m;

/** The first error of all that Clang or the linker said. */
export function errorOf(complaint: string, source: string): CompileError {
  const missing = /undefined symbol: ((\w+).*)/.exec(complaint);
  if (missing) {
    const line = 1 + source.split('\n').findIndex((text) => new RegExp(`^[^/]*\\b${missing[2]}\\b`).test(text));
    return { file: FILE, line, message: missing[0] };
  }
  // An error inside a header is followed by notes, which lead back to the student's line.
  const [first = complaint] = /^.*error: .*(\n(?!.*error: ).*)*/m.exec(complaint) ?? [];
  const [, file = FILE, line = 0] = IN_OWN_FILE.exec(first) ?? [];
  const message = first.split('\n')[0].replace(/^.*?error: | \[-W[^\]]*\]$/g, '');
  return { file, line: Number(line), message };
}

export function linesAtFault(complaint: string): number[] {
  const messages = complaint.matchAll(/^\/RisingTides\.cpp:(\d+):\d+: (?:error|note: in instantiation)/gm);
  return [...messages].map(([, line]) => Number(line));
}
