import type { ReactElement } from 'react';
import { ForestPanel } from '../../../map/steps/ForestPanel.js';
import { Queue } from '../../../ui/player/Queue.js';
import { tallyOf, type Frame } from '../model/traces.js';
import { NAME_BY_VARIANT } from '../model/variants.js';
import { placeOf, WORDS_BY_SPREAD } from '../model/words.js';
import { useLearn } from '../state.js';
import { useIsAsking, useLetters } from './use-quiz.js';

/** What the algorithm holds besides the grid: its queue, its stack or its forest. */
export function RunState({ frame, lane = 0 }: { frame: Frame; lane?: number }): ReactElement {
  const board = useLearn((state) => state.board);
  const isComparing = useLearn((state) => state.variants.length > 1);
  const isAsking = useIsAsking();
  const letters = useLetters();
  if (frame.algorithm !== 'islands') {
    const { holder, end } = WORDS_BY_SPREAD[frame.spread];
    return (
      <Queue
        title={holder}
        end={end}
        cells={frame.held}
        nameOf={(cell) => placeOf(board, cell)}
        hasGrown={frame.hasGrown}
        isOneLine={isComparing}
        tally={tallyOf(frame)}
      />
    );
  }
  const { joining, sizeByCell } = frame;
  function noteOf(root: number): string | undefined {
    if (isAsking) return lane === 0 ? letters.find(({ cell }) => cell === root)?.text : undefined;
    return joining === 'plain' ? undefined : `size ${sizeByCell[root]}`;
  }
  const label = `Forest: ${NAME_BY_VARIANT[joining]}`;
  return <ForestPanel forest={frame} cell={frame.cell} tally={tallyOf(frame)} label={label} noteOf={noteOf} />;
}
