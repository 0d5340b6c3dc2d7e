import { useEffect, type ReactElement } from 'react';
import { useVerdict } from '../../../page/use-verdict.js';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';
import { FloodOnTerrain } from '../grid/TerrainWay.js';
import type { Code } from './my-code.js';
import { showNotes } from './notes.js';
import { floodHere } from './run.js';

/** The open code floods the open terrain. */
export function LiveFlood({ code }: { code: Code }): ReactElement {
  const { scene } = useTerrain().flood;
  const { id } = useDocument();
  const height = useOpen((state) => state.height);
  const judged = useVerdict(floodHere, { code, scene, height }, 'height');
  const { verdict } = judged ?? {};
  const error = typeof verdict === 'object' && 'message' in verdict ? verdict : undefined;
  useEffect(() => {
    showNotes(error ? [{ line: error.line, note: error.message.split('\n')[0], kind: 'mistake' }] : []);
    return () => showNotes([]);
  }, [error]);
  const answer = error
    ? `${error.file}${error.line ? `, line ${error.line}` : ''}: ${error.message}`
    : (verdict as Exclude<typeof verdict, { message: string }>);
  return <FloodOnTerrain key={id} answer={answer} floodedAt={judged?.subject.height} />;
}
