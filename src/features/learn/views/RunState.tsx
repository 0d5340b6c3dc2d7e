import type { ReactElement } from 'react';
import { ForestPanel } from '../../../map/steps/ForestPanel.js';
import { tallyOf, type Frame } from '../model/traces.js';
import { NAME_BY_VARIANT } from '../model/variants.js';
import { useLearn } from '../state.js';
import { HeldCells } from './HeldCells.js';
import { useIsAsking, useLetters } from './use-quiz.js';

/** What the algorithm holds besides the grid: its queue, its stack or its forest. */
export function RunState({ frame, lane = 0 }: { frame: Frame; lane?: number }): ReactElement {
  const board = useLearn((state) => state.board);
  const isAsking = useIsAsking();
  const letters = useLetters();
  if (frame.algorithm !== 'islands') {
    return <HeldCells key={`${board.rows} ${board.cols}`} size={board} state={frame} tally={tallyOf(frame)} />;
  }
  const { joining, sizeByCell } = frame;
  function noteOf(root: number): string | undefined {
    if (isAsking) return lane === 0 ? letters.find(({ cell }) => cell === root)?.text : undefined;
    return joining === 'plain' ? undefined : `size ${sizeByCell[root]}`;
  }
  const label = `Forest: ${NAME_BY_VARIANT[joining]}`;
  return <ForestPanel forest={frame} cell={frame.cell} tally={tallyOf(frame)} label={label} noteOf={noteOf} />;
}
