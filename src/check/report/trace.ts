import type { RecordedFrame, RecordedStep, RecordedTrace } from '../engine/runner.js';
import { nameOfCell } from './sentences/places.js';
import type { Example, Finding, Step, Trace } from './types.js';

const PLACE_NAMES = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['i', 'j'],
];
/** Enough of a run that never ends to see it go round. */
const MOST_STEPS_OF_ENDLESS = 300;
const MOST_WRAPPED_LINES = 4;

/** A recorded run, made ready for the player. It follows one grid and one list, whatever each frame calls them. */
export function traceOf(recorded: RecordedTrace, example: Example, finding: Finding): Trace | undefined {
  const history = recorded.steps.slice(0, finding.kind === 'endless' ? MOST_STEPS_OF_ENDLESS : undefined);
  if (history.length === 0) return undefined;
  const gridId = liveliest(history, 'g', example.flood && `g${example.flood.yours.join('')}`);
  const queueId = liveliest(history, 'q');
  const placeNames = PLACE_NAMES.find((names) => isPlace(history, names, example));
  const unions: [number, number][] = [];
  const steps = history.map(({ frames, objects, unions: made = [] }): Step => {
    const [grid, queue] = [gridId, queueId].map((id) => objects[id ?? '']?.slice(1));
    const shown = frames.map(({ name, line, variables }) => ({
      ...{ name, line },
      variables: variables
        .filter(([, value]) => !value.startsWith('#'))
        .map(([name, value]): [string, string] => [name, value.replace(/\.0\b/g, '')]),
    }));
    return {
      ...{ line: shown.at(-1)!.line, variables: shown.at(-1)!.variables, frames: shown },
      // A Hole Counter may mark the grid that it read, whose solid cells are 1 from the start.
      grid: grid?.split('').map((digit, cell) => Number(digit !== '0' && !(example.holes && example.heights[cell]))),
      queue: queue
        ?.split(' ')
        .filter(Boolean)
        .map((place) => place.split(',').map(Number) as [number, number]),
      unions: unions.push(...made),
      cell: cellOf(frames.at(-1)!, placeNames, example),
    };
  });
  const ending = history.length < recorded.steps.length ? 'cut' : recorded.ending;
  const [keyStep, keyText] = keyOf({ steps, ending, unions }, recorded.parting, example, finding);
  return {
    steps,
    keyStep,
    keyText,
    ending,
    unions,
    gridName: nameOf(history, gridId),
    queueName: nameOf(history, queueId),
  };
}

/** Of the objects of one kind, the one that ends as the answer, or else the one that changes most. */
function liveliest(history: RecordedStep[], kind: string, answer?: string): string | undefined {
  const changesById = new Map<string, number>();
  history.forEach(({ objects }, at) => {
    for (const [id, value] of Object.entries(objects)) {
      // An empty list may be a list of anything. One that is there from the start, as the sources are, must change.
      if (value[0] === kind && value.length > 1 && value !== history[Math.max(at - 1, 0)].objects[id])
        changesById.set(id, (changesById.get(id) ?? 0) + 1);
    }
  });
  const ids = [...changesById].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  return ids.find((id) => answer && history.at(-1)!.objects[id] === answer) ?? ids[0];
}

/** The name that the outermost call to see the object gives it. */
function nameOf(history: RecordedStep[], id?: string): string | undefined {
  const named = history.flatMap(({ frames }) =>
    frames.flatMap(({ variables }, depth) =>
      variables.filter(([, value]) => value === id).map(([name]) => ({ name, depth })),
    ),
  );
  return named.sort((a, b) => a.depth - b.depth)[0]?.name;
}

const valuesOf = ({ variables }: RecordedFrame, names: string[]): string[] | undefined => {
  const values = names.flatMap((name) => variables.find(([each]) => each === name)?.[1] ?? []);
  return values.length === names.length ? values : undefined;
};

/** Whether two variables are ever in scope together, and are not offsets, which start below 0. */
function isPlace(history: RecordedStep[], names: string[], { rows, cols }: Example): boolean {
  const together = history
    .map(({ frames }) => valuesOf(frames.at(-1)!, names))
    .filter((values) => values !== undefined);
  const isIndex = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= Math.max(rows, cols);
  return (
    together.length > 0 && (names[0] === 'i' ? together : together.slice(0, 1)).every((values) => values.every(isIndex))
  );
}

function cellOf(frame: RecordedFrame, placeNames: string[] | undefined, { rows, cols }: Example): number | undefined {
  const location = frame.variables.find(([, value]) => value.startsWith('('))?.[1];
  const [row, col] = ((placeNames && valuesOf(frame, placeNames)) ?? location?.match(/-?\d+/g) ?? []).map(Number);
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
  const name = (cell: number): string => nameOfCell(example, cell);
  // A step has the line on which its statement starts, which for a wrapped one is above the mistake.
  const start = Math.max(...steps.map((step) => step.line).filter((each) => each <= (line ?? 0)));
  const onLine = steps.findLastIndex((step, at) => at <= parting && step.line === start);
  if (onLine >= 0 && parting <= last && line! - start <= MOST_WRAPPED_LINES)
    return [onLine, `Line ${start} is about to run. This is where the mistake first changes what your code does.`];
  if (ending === 'crashed') return [last, 'Your code crashes on this step.'];
  if (kind === 'endless') return [last, 'Your code is still going round here. Step back, and see what repeats.'];

  if (flood) {
    const { cell, from } = flood.parting;
    const marked = flood.extra.includes(cell) ? steps.findIndex(({ grid }) => grid?.[cell] === 1) : -1;
    if (marked > 0) return [marked - 1, `This step floods ${name(cell)}, which should stay dry.`];
    const visited = from === undefined ? -1 : steps.findIndex((step) => step.cell === from);
    if (visited >= 0 && flood.missed.includes(cell))
      return [visited, `Your code is at ${name(from!)}. From here, water should reach ${name(cell)}.`];
  }
  if (islands?.pair) {
    const { cells, fault } = islands.pair;
    const [a, b] = cells.map(name);
    const made = unions.findIndex((pair) => cells.every((cell) => pair.includes(cell)));
    const after = fault === 'wrongly joined' && made >= 0 ? steps.findIndex((step) => step.unions > made) : -1;
    if (after > 0) return [after - 1, `This step joins ${a} to ${b}.`];
    const visited = fault === 'never joined' ? steps.findIndex((step) => step.cell === cells[0]) : -1;
    if (visited >= 0) return [visited, `Your code is at ${a}, which it never joins to ${b}.`];
  }
  if (ending === 'cut') return [last, 'The run goes on past the steps that are kept.'];
  return [last, 'This is the last step. Go back to see where the answer came from.'];
}
