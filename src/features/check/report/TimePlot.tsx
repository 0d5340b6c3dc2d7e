import type { ReactElement } from 'react';
import { countOf, formatCount } from '../../../formats/numbers.js';
import { durationText, type Growth } from './growth.js';

/** A method's time against the number of cells, beside the straight line that its last step would follow if time kept pace. */
export function TimePlot({ points }: Growth): ReactElement {
  const [before, last] = points.slice(-2);
  const longest = Math.max(...points.map(({ seconds }) => seconds));
  const x = (cells: number): number => (100 * cells) / last.cells;
  const y = (seconds: number): number => 100 - (100 * seconds) / longest;
  const inProportion = (before.seconds * last.cells) / before.cells;
  const times = points.map(({ cells, seconds }) => `${durationText(seconds)} on ${countOf(cells, 'cell')}`);
  return (
    <figure className="stack">
      <div className="time-plot" role="img" aria-label={`Time against cells: ${times.join('; ')}.`}>
        <div className="note time-ticks">
          <span>{durationText(longest)}</span>
          <span>0</span>
        </div>
        <div className="time-area">
          <svg className="stretched" viewBox="0 0 100 100" preserveAspectRatio="none">
            <path className="in-proportion" d={`M0 100L100 ${y(inProportion)}`} />
            <path d={`M${points.map(({ cells, seconds }) => `${x(cells)},${y(seconds)}`).join(' ')}`} />
          </svg>
          {points.map(({ cells, seconds }, at) => (
            <i key={at} title={times[at]} style={{ left: `${x(cells)}%`, top: `${y(seconds)}%` }} />
          ))}
        </div>
        <div className="note time-ticks across">
          <span>0</span>
          <span>{formatCount(last.cells)} cells</span>
        </div>
      </div>
      <ul className="figure-key time-key row note" aria-label="Key">
        <li className="row">
          <i className="yours" />
          Your time
        </li>
        <li className="row">
          <i />A straight line: 4 times the cells, 4 times the time
        </li>
      </ul>
    </figure>
  );
}
