import type { RecordedRun } from '../engine/recording.js';
import { nameOfCell } from './sentences/places.js';
import type { Example, Finding, Step, Trace } from './types.js';

type Values = Map<string, string>;

const PLACE_NAMES = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['i', 'j'],
];
/** Enough of a run that never ends to see it go round. */
const MOST_STEPS_OF_ENDLESS = 300;

/** A run as Tracer.java wrote it, made ready for the player. */
export function traceOf(run: RecordedRun, example: Example, finding: Finding): Trace {
  const unions: [number, number][] = [];
  let values: Values = new Map();
  const states = run.steps.slice(0, finding.kind === 'endless' ? MOST_STEPS_OF_ENDLESS : undefined).map((text) => {
    const [line, ...changes] = text.split(';');
    values = new Map(values);
    for (const [name, value] of changes.map((change) => change.split('='))) {
      if (name === '*') unions.push(value.split(' ').map(Number) as [number, number]);
      else if (value) values.set(name, value);
      else values.delete(name);
    }
    return { line: Number(line), values, unions: unions.length };
  });

  const history = states.map((state) => state.values);
  const gridName = liveliest(history, 'g', example.flood && `g${example.flood.yours.join('')}`);
  const queueName = liveliest(history, 'q');
  const placeNames = PLACE_NAMES.find((names) => isPlace(history, names, example));
  const steps = states.map(({ line, values, unions }): Step => {
    const [grid, queue] = [gridName, queueName].map((name) => values.get(name ?? '')?.slice(1));
    return {
      line,
      variables: [...values]
        .filter(([, value]) => !/^[gq]/.test(value))
        .map(([name, value]) => [name, value.replace(/\.0\b/g, '')]),
      grid: grid === undefined ? undefined : [...grid].map(Number),
      queue: queue
        ?.split(' ')
        .filter(Boolean)
        .map((place) => place.split(',').map(Number) as [number, number]),
      unions,
      cell: cellOf(values, placeNames, example),
    };
  });
  const ending = run.ending === 'returned' || run.ending === 'crashed' ? run.ending : 'cut';
  const [keyStep, keyText] = keyOf({ steps, ending, unions }, run.parting, example, finding);
  return { steps, keyStep, keyText, ending, gridName, queueName, unions };
}

/** Of the variables of one kind, the one that ends as the answer, or else the one that changes most. */
function liveliest(history: Values[], kind: string, answer?: string): string | undefined {
  const changesByName = new Map<string, number>();
  history.forEach((values, at) => {
    for (const [name, value] of values) {
      if (value[0] === kind && value !== history[at - 1]?.get(name))
        changesByName.set(name, (changesByName.get(name) ?? 0) + 1);
    }
  });
  const names = [...changesByName].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  // An empty list may be a list of anything.
  const shown = names.filter((name) => history.some((values) => (values.get(name)?.length ?? 0) > 1));
  return shown.find((name) => answer && history.at(-1)!.get(name) === answer) ?? shown[0];
}

/** Whether two variables are ever in scope together, and never go negative as offsets do. */
function isPlace(history: Values[], names: string[], { rows, cols }: Example): boolean {
  const together = history.filter((values) => names.every((name) => values.has(name)));
  const isIndex = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= Math.max(rows, cols);
  return together.length > 0 && together.every((values) => names.every((name) => isIndex(values.get(name)!)));
}

function cellOf(values: Values, placeNames: string[] | undefined, { rows, cols }: Example): number | undefined {
  const named = placeNames?.every((name) => values.has(name)) ? placeNames.map((name) => values.get(name)!) : undefined;
  const location = [...values.values()].find((value) => value.startsWith('('));
  const [row, col] = (named ?? location?.match(/-?\d+/g) ?? []).map(Number);
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
}

function keyOf(
  { steps, ending, unions }: Pick<Trace, 'steps' | 'ending' | 'unions'>,
  parting: number,
  example: Example,
  { line, kind }: Finding,
): [step: number, text: string] {
  const last = steps.length - 1;
  const { flood, islands } = example;
  const onLine = steps.findLastIndex((step, at) => at <= parting && step.line === line);
  if (onLine >= 0 && parting <= last)
    return [onLine, `Line ${line} is about to run. This is where the mistake first changes what your code does.`];
  if (ending === 'crashed') return [last, 'Your code crashes on this step.'];
  if (kind === 'endless') return [last, 'Your code is still going round here. Step back, and see what repeats.'];

  if (flood) {
    const { cell, from } = flood.parting;
    const marked = flood.extra.includes(cell) ? steps.findIndex(({ grid }) => grid?.[cell] === 1) : -1;
    if (marked > 0) return [marked - 1, `This step floods ${nameOfCell(example, cell)}, which should stay dry.`];
    const visited = flood.missed.includes(cell)
      ? steps.findIndex((step) => from !== undefined && step.cell === from)
      : -1;
    if (visited >= 0)
      return [
        visited,
        `Your code is at ${nameOfCell(example, from!)}. From here, water should reach ${nameOfCell(example, cell)}.`,
      ];
  }
  if (islands?.pair) {
    const { cells, fault } = islands.pair;
    const [a, b] = cells.map((cell) => nameOfCell(example, cell));
    const made = unions.findIndex((pair) => cells.every((cell) => pair.includes(cell)));
    const after = fault === 'wrongly joined' && made >= 0 ? steps.findIndex((step) => step.unions > made) : -1;
    if (after > 0) return [after - 1, `This step joins ${a} to ${b}.`];
    const visited = fault === 'never joined' ? steps.findIndex((step) => step.cell === cells[0]) : -1;
    if (visited >= 0) return [visited, `Your code is at ${a}, which it never joins to ${b}.`];
  }
  return [
    last,
    ending === 'cut'
      ? 'The run goes on past the steps that are kept.'
      : 'This is the last step. Go back to see where the answer came from.',
  ];
}
