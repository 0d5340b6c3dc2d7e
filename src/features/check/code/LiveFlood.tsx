import { useMemo, type ReactElement } from 'react';
import type { CompileError } from '../../../check/engine/runner.js';
import { useVerdict } from '../../../page/use-verdict.js';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';
import { FloodOnTerrain } from '../grid/TerrainWay.js';
import { useNotesInEditor } from '../report/editor-notes.js';
import type { LineNote } from '../report/SourceCode.js';
import type { Code } from './my-code.js';
import { floodHere } from './run.js';

const isCompileError = (verdict?: object | string): verdict is CompileError =>
  typeof verdict === 'object' && 'message' in verdict;
const describeError = ({ file, line, message }: CompileError): string =>
  `${file}${line ? `, line ${line}` : ''}: ${message}`;
const noteOn = ({ line, message }: CompileError): LineNote => ({ line, note: message.split('\n')[0], kind: 'mistake' });

/** The open code floods the open terrain. */
export function LiveFlood({ code }: { code: Code }): ReactElement {
  const { scene } = useTerrain().flood;
  const { id } = useDocument();
  const height = useOpen((state) => state.height);
  const judged = useVerdict(floodHere, { code, scene, height }, 'height');
  const verdict = judged?.verdict;
  const error = isCompileError(verdict) ? verdict : undefined;
  useNotesInEditor(useMemo(() => (error ? [noteOn(error)] : []), [error]));
  const answer = isCompileError(verdict) ? describeError(verdict) : verdict;
  return <FloodOnTerrain key={id} answer={answer} floodedAt={judged?.subject.height} />;
}
