import { line } from 'd3-shape';
import { useRef, type ReactElement } from 'react';
import { formatCount } from '../../../formats/numbers.js';
import { useViewport } from '../../../map/use-viewport.js';

export interface Series {
  name: string;
  points: [cells: number, value: number][];
}

const MARGIN = { left: 46, right: 22, top: 10, bottom: 40 };
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** Round numbers from 0, of which the last is at least `most`. */
function ticksTo(most: number): number[] {
  const power = 10 ** Math.max(Math.floor(Math.log10(most / 5)), 0);
  const step = power * [1, 2, 5, 10].find((times) => times * power * 5 >= most)!;
  return Array.from({ length: Math.max(Math.ceil(most / step), 1) + 1 }, (_, at) => at * step);
}

/** Both axes are linear and start at 0, so a square looks like one. */
export function GrowthChart({
  title,
  series,
  mostCells,
}: {
  title: string;
  series: Series[];
  mostCells: number;
}): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useViewport(box);
  const down = ticksTo(Math.max(...series.flatMap(({ points }) => points.map(([, value]) => value)), 1));
  const across = ticksTo(mostCells).filter((cells) => cells <= mostCells);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const xOf = (cells: number): number => MARGIN.left + (cells / mostCells) * (right - MARGIN.left);
  const yOf = (value: number): number => bottom - (value / down.at(-1)!) * (bottom - MARGIN.top);
  const pathOf = line(
    ([cells]) => xOf(cells),
    ([, value]) => yOf(value),
  );
  return (
    <figure className="growth-chart">
      <figcaption>{title}</figcaption>
      <ul>
        {series.map(({ name, points }, lane) => (
          <li key={name} className={`lane-${lane}`}>
            <svg aria-hidden viewBox="0 0 30 10">
              <path d="M0 5H30" />
            </svg>
            {name} <b>{points.length > 0 && formatCount(points.at(-1)![1])}</b>
          </li>
        ))}
      </ul>
      <div ref={box}>
        <svg aria-hidden>
          {down.map((value) => (
            <g key={value} transform={`translate(0 ${yOf(value)})`}>
              <line x1={MARGIN.left} x2={right} />
              <text x={MARGIN.left - 6} dy="0.35em" textAnchor="end">
                {compact.format(value)}
              </text>
            </g>
          ))}
          {across.map((cells) => (
            <text key={cells} x={xOf(cells)} y={bottom + 17}>
              {compact.format(cells)}
            </text>
          ))}
          <text x={xOf(mostCells / 2)} y={height - 5}>
            Cells in the terrain
          </text>
          {series.map(({ name, points }, lane) => (
            <g key={name} className={`lane-${lane}`}>
              <path d={pathOf(points) ?? ''} />
              {points.map(([cells, value]) => (
                <circle key={cells} cx={xOf(cells)} cy={yOf(value)} r={lane === 0 ? 5 : 3} />
              ))}
            </g>
          ))}
        </svg>
      </div>
    </figure>
  );
}
