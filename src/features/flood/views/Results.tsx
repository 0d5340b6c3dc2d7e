import { memo, type ReactElement } from 'react';
import { stepAt } from '../../../core/curve.js';
import { roughMetres } from '../../../formats/numbers.js';
import { resultLines, type ResultLine } from '../../../formats/result-lines.js';
import { Announcer } from '../../../ui/Announcer.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';
import { FIRST_CELL } from '../../../workspace/state.js';
import { useUnits } from '../units.js';

/** The words of a result that are its answer. */
const ANSWER = /(-?\d[\d.e+-]*|True|False|above(?= sea)|below|lose|gain|no data)/;

/** Land Lost looks ahead from the water's height, where the headline looks back to 0 m. */
function stretchOf(height: number, future: number): string {
  if (future === height) return `if the water stays at ${roughMetres(height)}`;
  return `if the water ${future > height ? 'rises' : 'falls'} from ${roughMetres(height)} to ${roughMetres(future)}`;
}

export function Results(): ReactElement {
  const { flood, landAreaByStep } = useTerrain();
  const units = useUnits();
  const height = useOpen((state) => state.height);
  const future = useOpen((state) => state.future);
  const cell = useOpen((state) => state.cell ?? FIRST_CELL);
  const lines = resultLines(flood, { height, future, cell });
  const asides = [
    undefined,
    undefined,
    height === 0 ? undefined : `(sea at ${roughMetres(height)})`,
    landAreaByStep && units.area(landAreaByStep[stepAt(flood.index, height)]),
    stretchOf(height, future),
  ];
  return (
    <>
      <section className="results" aria-label="Results">
        <h2>The assignment’s six results</h2>
        <ul>
          {lines.map((line, at) => (
            <Result key={at} {...line} aside={asides[at]} />
          ))}
        </ul>
      </section>
      <Announcer
        text={[
          `Water at ${roughMetres(height)}.`,
          ...lines.slice(1).map(({ label, text }) => `${label}: ${text}.`),
        ].join('\n')}
      />
    </>
  );
}

const Result = memo(function Result({ label, text, aside }: ResultLine & { aside?: string }): ReactElement {
  return (
    <li>
      <span className="fine-print">{label}:</span>{' '}
      <span className="result-text">
        {text.split(ANSWER).map((part, at) => (at % 2 ? <b key={at}>{part}</b> : part))}
      </span>
      {aside && <span className="result-aside fine-print"> {aside}</span>}
    </li>
  );
});
