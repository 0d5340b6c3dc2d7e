import { parseTar } from 'nanotar';
import type { CompileError, StudentCode } from '../../../check/engine/runner.js';
import { defineGuest, type GuestTools } from '../../host/guest.js';
import { Clang, USE_PRECOMPILED, type Bytes, type Files, type Made } from '../clang.js';
import { errorOf, FILE, linesAtFault } from '../complaint.js';
import { Steps } from '../steps.js';

/** The course's project makes it an error too. */
const AS_WRITTEN = ['-O1', '-Werror=return-type'];

async function start({ read }: GuestTools) {
  const [llvm, archive] = await Promise.all([
    read('llvm.wasm').then(WebAssembly.compile),
    read('files.tar').then(parseTar),
  ]);
  const clang = new Clang(llvm, Object.fromEntries(archive.map(({ name, data }) => [name, data ?? ''])));
  const standIns = archive.map(({ name }) => name).filter((name) => name.startsWith('library/'));
  const standInFor = (name: string): string | undefined =>
    standIns.find((path) => path.toLowerCase() === `library/${name.replaceAll('\\', '/').toLowerCase()}`);

  function filesOf({ source, others = {} }: StudentCode): Files {
    const files: Files = {};
    // On Windows and macOS, "Queue.h" finds queue.h.
    for (const [, name] of [source, ...Object.values(others)].join('\n').matchAll(/#\s*include\s*"([\w/\\]+\.h)"/g))
      if (standInFor(name)) files[name] = `#include "/${standInFor(name)}"\n`;
    for (const [name, text] of Object.entries(others))
      if (name === 'RisingTides.h' || !standInFor(name.replace(/cpp$/, 'h'))) files[name] = text;
    return { ...files, [FILE]: source };
  }

  async function build(code: StudentCode, options: string[]): Promise<Made> {
    const files = filesOf(code);
    // A file with no header of its own, such as the one with `main`, has nothing that the solution could call.
    const helpers = Object.keys(files).filter(
      (name) => name !== FILE && /\.cpp$/.test(name) && name.replace(/cpp$/, 'h') in files,
    );
    const objects: Bytes[] = [];
    for (const name of [FILE, ...helpers]) {
      const object = await clang.compile([...options, '-emit-obj', ...USE_PRECOMPILED, `/${name}`], files);
      if ('complaint' in object) return object;
      objects.push(object.bytes);
    }
    return clang.link(objects);
  }

  return {
    async compile(code: StudentCode): Promise<Bytes | CompileError> {
      let made = await build({ ...code, source: new Steps(code.source).write() }, AS_WRITTEN);
      // An error is told only of the student's own text. If that has none, it runs without lines.
      if ('complaint' in made) made = await build(code, AS_WRITTEN);
      return 'bytes' in made ? made.bytes : errorOf(made.complaint, code.source);
    },

    /** For the copy in which edits are tried. If it does not compile, gives the lines that are to blame. */
    async compileCopy(code: StudentCode): Promise<Bytes | number[]> {
      const made = await build(code, ['-O0']);
      return 'bytes' in made ? made.bytes : linesAtFault(made.complaint);
    },
  };
}

export type CompilerGuest = Awaited<ReturnType<typeof start>>;
export default defineGuest(start);
