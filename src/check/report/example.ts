import { cellAt } from '../../core/grid.js';
import type { Course } from '../../core/course.js';
import { countOf } from '../../formats/numbers.js';
import { describeParting, partingOf } from '../flood-difference.js';
import type { Method } from '../solution.js';
import { maskOf, type Trial } from '../engine/judge.js';
import { faultOf, type Recording } from '../engine/recording.js';
import { nameOfFault } from './sentences/faults.js';
import { ownWater } from './sentences/numbers.js';
import { nameOfCell } from './sentences/places.js';
import type { Example, FloodDifference, IslandsDifference } from './types.js';
import { groupsOf, islandsOf, landPairs, unionsOf, wrongUnion } from './unions.js';

const takesCell = (method: Method): boolean => method === 'isFlooded' || method === 'heightAboveWater';

export function callText(method: Method, { call }: Trial, course: Course, height = call.height): string {
  if (method === 'elevationExtrema') return `${method}()`;
  const before = course === 'rutgers' ? [] : ['terrain', 'sources'];
  const after = takesCell(method)
    ? [`new GridLocation(${call.cell.row}, ${call.cell.col})`]
    : method === 'landLost'
      ? [call.future]
      : [];
  return `${method}(${[...before, height, ...after].join(', ')})`;
}

function inWords(method: Method, answer: string): string {
  const fault = faultOf(answer);
  if (fault) return nameOfFault(fault);
  const plain = (number: string): string => number.replace(/\.0$/, '');
  if (method === 'elevationExtrema') return `[${answer.split(' ').map(plain).join(', ')}]`;
  if (method === 'floodedRegionsIn') return `${countOf(answer.replaceAll('0', '').length, 'cell')} flooded`;
  if (method === 'totalVisibleLand') return `${countOf(Number(answer), 'cell')} of land`;
  return method === 'numOfIslands' ? countOf(Number(answer), 'island') : plain(answer);
}

/** One wrong answer, laid out for drawing. */
export function exampleOf(method: Method, trial: Trial, { course, unions }: Recording): Example {
  const { scene, call, solution, answer, expected, fault } = trial;
  const [yours, right] = [answer, expected].map((each) => inWords(method, each));
  const flood = method === 'floodedRegionsIn' ? floodDifference(trial) : undefined;
  const islands =
    method === 'numOfIslands' ? islandsDifference(trial, fault ? undefined : unions[trial.caseAt]) : undefined;
  const isOnOwn = expected !== String(solution.answer(method, call)) && Object.keys(trial.basis).length > 0;
  const plain = fault
    ? `Here the answer should be ${right}, but the call ${outcomeOf(fault.kind, yours)}.`
    : `Here your code gives ${yours}, but ${isOnOwn ? 'by what your other methods give, it should be' : 'the right answer is'} ${right}.`;
  return {
    ...{ rows: scene.rows, cols: scene.cols, heights: [...scene.heights], sources: [...scene.sourceCells] },
    ...{ sourceRule: scene.sourceRule, height: call.height, water: [...solution.waterAt(call.height)] },
    future: method === 'landLost' ? call.future : undefined,
    cell: takesCell(method) ? cellAt(scene, call.cell) : undefined,
    ...{ call: callText(method, trial, course), yours, right, isFault: fault !== undefined, flood, islands },
    caption: (flood && floodCaption(trial, flood)) ?? (islands && islandsCaption(trial, islands)) ?? plain,
  };
}

function outcomeOf(kind: string, words: string): string {
  if (kind === 'crash' || kind === 'overflow') return `crashed with ${words}`;
  return kind === 'null' ? 'returned null' : words;
}

function floodDifference(trial: Trial): FloodDifference | undefined {
  const { scene, solution, call } = trial;
  const [yours, right] = [maskOf(trial.answer, scene), solution.waterAt(call.height)];
  if (!yours) return undefined;
  const missed = [...right.keys()].filter((cell) => right[cell] && !yours[cell]);
  const extra = [...right.keys()].filter((cell) => !right[cell] && yours[cell]);
  const parting = partingOf(scene, right, yours);
  return parting && { yours: [...yours], missed, extra, parting };
}

function floodCaption({ scene, call }: Trial, { missed, parting }: FloodDifference): string {
  return describeParting(scene, call.height, missed.includes(parting.cell), parting);
}

function islandsDifference(trial: Trial, recorded?: string): IslandsDifference {
  const water = ownWater(trial);
  const difference = { water: [...water], right: [...islandsOf(trial)] };
  const unions = unionsOf(trial.scene, recorded);
  if (!unions) return difference;
  const groups = groupsOf(trial.scene, unions);
  const isShown = (cell: number): boolean => !water[cell] || unions.some((pair) => pair.includes(cell));
  const roots = [...new Set(groups.filter((_, cell) => isShown(cell)))];
  const yours = groups.map((root) => roots.indexOf(root) + 1);
  const apart = landPairs(trial).find(({ from, to }) => groups[from] !== groups[to]);
  const joined = wrongUnion(trial, unions);
  if (joined && (!apart || Number(trial.answer) < Number(trial.expected)))
    return { ...difference, yours, pair: { cells: joined, fault: 'wrongly joined' } };
  return { ...difference, yours, pair: apart && { cells: [apart.from, apart.to], fault: 'never joined' } };
}

function islandsCaption({ scene }: Trial, { pair, water }: IslandsDifference): string | undefined {
  if (!pair) return undefined;
  const [a, b] = pair.cells.map((cell) => `the ${water[cell] ? 'water' : 'land'} at ${nameOfCell(scene, cell)}`);
  return pair.fault === 'never joined'
    ? `Your unions never join ${a} to ${b}, which it touches.`
    : `Your code joins ${a} to ${b}.`;
}
