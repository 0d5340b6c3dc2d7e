import type { Case } from '../../../check/engine/case.js';
import type { Edit } from '../../../check/engine/runner.js';
import { defineGuest, type GuestTools } from '../../host/guest.js';
import type { Bytes } from '../clang.js';
import { Copy } from '../editing/copy.js';
import { CopyEditor } from '../editing/editor.js';

/** After this long in all, the search is given up. */
const MOST_SECONDS = 20;

/** Writes and runs the copy of the code in which edits are tried. An edit is named by its place in the list. */
function start({ stopwatch }: GuestTools) {
  let copy: Copy;
  let editor: CopyEditor;
  let spent = 0;

  return {
    writeCopy(source: string, plainLines: number[]): string {
      copy = new Copy(source, new Set(plainLines));
      return copy.write();
    },

    async open(wasm: Bytes, cases: Case[]): Promise<Edit[]> {
      editor = await CopyEditor.open(copy, wasm, cases);
      return editor.changes.map(({ site, line, cost, kind }) => ({ site, line, cost, kind }));
    },

    run(trials: number[][], cases: number[]): string[][] {
      const elapsed = stopwatch();
      const answers = trials.map((trial) => cases.map((at) => editor.answer(trial, at)));
      if ((spent += elapsed()) > MOST_SECONDS) throw new Error('The search takes too long.');
      return answers;
    },

    trace: (trial: number[], caseAt: number) => editor.trace(trial, caseAt),
  };
}

export type EditorGuest = ReturnType<typeof start>;
export default defineGuest(start);
