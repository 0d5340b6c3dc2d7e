import { useEffect, useMemo, useState } from 'react';
import type { HoleExample } from '../../../check/typed/compare-holes.js';
import type { Verdict } from '../../../check/typed/compare.js';
import { readHoleOutput, type HoleOutput } from '../../../check/typed/hole-output.js';
import type { HoleGrid } from '../../../core/hole-grid.js';
import type { HolesServices } from '../../../page/hand-offs.js';
import { showFailure } from '../../../page/notices.js';
import type { Count } from './counts.js';

export interface HoleMark {
  output?: HoleOutput;
  fault?: string;
  verdict?: Verdict<HoleExample> | 'pending';
}

/** A count is judged by the grid that was printed with it, or else by the open one. */
export function useHoleMark(holes: HolesServices, open: HoleGrid, { text, isDraft }: Count): HoleMark {
  const read = useMemo(() => (isDraft || !text.trim() ? undefined : readHoleOutput(text)), [text, isDraft]);
  const output = typeof read === 'object' ? read : undefined;
  const [grid, count] = [output?.grid ?? open, output?.count];
  const [judged, setJudged] = useState<{ grid: HoleGrid; count: number; verdict: Verdict<HoleExample> }>();
  useEffect(() => {
    if (count === undefined) return;
    let isWanted = true;
    holes.compareCount(grid, count).then(
      (verdict) => isWanted && setJudged({ grid, count, verdict }),
      (error) => isWanted && showFailure(error, 'The count could not be checked.'),
    );
    return () => void (isWanted = false);
  }, [holes, grid, count]);
  if (typeof read === 'string') return { fault: read };
  return { output, verdict: output && (judged?.grid === grid && judged.count === count ? judged.verdict : 'pending') };
}
