import type { Assignment, Parameter } from '../../core/assignments/assignment.js';
import { countOf } from '../../formats/numbers.js';
import { faultOf } from '../engine/fault.js';
import { maskOf } from '../engine/key.js';
import type { Recording } from '../engine/recording.js';
import { describeParting, partingOf } from '../flood-difference.js';
import { holesExample } from './holes.js';
import { nameOfFault } from './sentences/faults.js';
import { nameOfCell } from './sentences/places.js';
import type { Trial } from './trial.js';
import type { Example, FloodDifference, IslandsDifference } from './types.js';
import { groupsOf, islandsOf, landPairs, unionsOf, wrongUnion } from './unions.js';

const parametersOf = ({ methods }: Assignment, method: string): readonly Parameter[] =>
  methods.find(({ name }) => name === method)!.takes;

export function callText(method: string, { call }: Trial, assignment: Assignment, height = call.height): string {
  const cell = `new GridLocation(${call.cell.row}, ${call.cell.col})`;
  const textOf = { terrain: 'terrain', sources: 'sources', height, future: call.future, cell };
  const name = assignment.language === 'python' ? method.replace(/[A-Z]/g, '_$&').toLowerCase() : method;
  return `${name}(${parametersOf(assignment, method)
    .map((parameter) => textOf[parameter])
    .join(', ')})`;
}

function inWords(method: string, answer: string): string {
  const fault = faultOf(answer);
  if (fault) return nameOfFault(fault);
  const plain = (number: string): string => number.replace(/\.0$/, '');
  if (method === 'elevationExtrema') return `[${answer.split(' ').map(plain).join(', ')}]`;
  if (method === 'floodedRegionsIn') return `${countOf(answer.replaceAll('0', '').length, 'cell')} flooded`;
  if (method === 'totalVisibleLand') return `${countOf(Number(answer), 'cell')} of land`;
  return method === 'numOfIslands' ? countOf(Number(answer), 'island') : plain(answer);
}

/** One wrong answer, laid out for drawing. */
export function exampleOf(method: string, trial: Trial, { assignment, clues }: Recording): Example {
  if (assignment.exercise === 'holes') return holesExample(method, trial);
  const { scene, call, water, answer, expected, fault, isOnOwnFlood } = trial;
  const [yours, right] = [answer, expected].map((each) => inWords(method, each));
  const flood = method === 'floodedRegionsIn' ? floodDifference(trial) : undefined;
  const parting = flood && describeParting(scene, call.height, water, flood.parting);
  const unions = fault || isOnOwnFlood ? undefined : clues[method]?.unions?.[trial.caseAt];
  const islands = method === 'numOfIslands' ? islandsDifference(trial, unions) : undefined;
  const takes = parametersOf(assignment, method);
  const plain = fault
    ? `Here the answer should be ${right}, but the call ${outcomeOf(fault.kind, yours)}.`
    : `Here your code gives ${yours}, but ${isOnOwnFlood ? 'on your own flood, which is shown, it should be' : 'the right answer is'} ${right}.`;
  return {
    ...{ rows: scene.rows, cols: scene.cols, heights: [...scene.heights], sources: [...scene.sourceCells] },
    ...{ sourceRule: scene.sourceRule, height: call.height, water: [...water] },
    future: takes.includes('future') ? call.future : undefined,
    cell: takes.includes('cell') ? trial.cell : undefined,
    ...{ call: callText(method, trial, assignment), yours, right, isFault: fault !== undefined, flood, islands },
    caption: parting ?? (islands && islandsCaption(trial, islands)) ?? plain,
  };
}

function outcomeOf(kind: string, words: string): string {
  if (kind === 'crash' || kind === 'overflow') return `crashed with ${words}`;
  return kind === 'null' ? 'returned null' : words;
}

function floodDifference({ scene, water, answer }: Trial): FloodDifference | undefined {
  const yours = maskOf(answer, scene);
  if (!yours) return undefined;
  const missed = [...water.keys()].filter((cell) => water[cell] && !yours[cell]);
  const extra = [...water.keys()].filter((cell) => !water[cell] && yours[cell]);
  const parting = partingOf(scene, water, yours);
  return parting && { yours: [...yours], missed, extra, parting };
}

function islandsDifference(trial: Trial, recorded?: string): IslandsDifference {
  const { water } = trial;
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
