import { useRef, type CSSProperties, type ReactElement } from 'react';
import type { GridSize } from '../../../core/grid.js';
import { Queue } from '../../../ui/player/Queue.js';
import { useMeasure } from '../../../ui/use-measure.js';
import type { SpreadState } from '../model/spread-record.js';
import { placeOf, WORDS_BY_SPREAD } from '../model/words.js';

/** The style sheet makes the list a grid, of as many columns as fit. */
function roomIn(list: Element): number {
  const { gridTemplateColumns, gridAutoRows, rowGap } = getComputedStyle(list);
  const gap = parseFloat(rowGap);
  const rows = Math.floor((list.clientHeight + gap + 1) / (parseFloat(gridAutoRows) + gap));
  return Math.max(rows * gridTemplateColumns.split(' ').length, 2);
}

/** The queue or the stack, shortened to fit its box. It measures anew only for a new `key`, or when the box changes. */
export function HeldCells({ size, state, tally }: { size: GridSize; state: SpreadState; tally: string }): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const { holder, end } = WORDS_BY_SPREAD[state.spread];
  return (
    <Queue
      title={holder}
      end={end}
      cells={state.held}
      nameOf={(cell) => placeOf(size, cell)}
      hasGrown={state.hasGrown}
      tally={tally}
      room={useMeasure(list, 2, roomIn)}
      list={{ ref: list, style: { '--digits': `${size.rows - 1}${size.cols - 1}`.length } as CSSProperties }}
    />
  );
}
