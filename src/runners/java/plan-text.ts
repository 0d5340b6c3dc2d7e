import { planLines, sceneOfCase, scopeOf, type Case } from '../../check/engine/case.js';
import { COSTS } from '../../check/engine/costs.js';
import { SLACK_BY_METHOD } from '../../check/engine/distance.js';
import { READINGS } from '../../check/engine/hole-cases.js';
import { SEARCH } from '../../check/engine/inquire.js';
import { RECORDING_VERSION } from '../../check/engine/recording-text.js';
import type { Plan } from '../../check/engine/runner.js';
import { HURRY, scheduleOf } from '../../check/engine/schedule.js';
import { levelTable } from '../../check/engine/stand-ins.js';
import { EDIT_RULES } from './edit-rules.js';

// The engine's plan as the lines that Plan.java reads.

/** Short runs gain more from a quick start than from the best machine code. */
const QUICK_START = '-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData';

/** How each of our two Javas is started. */
export const JAVAS = {
  compiler: { options: `${QUICK_START} -Xms128m -Xmx1g`, stack: 2 ** 26 },
  // Half of Java's usual stack: what overflows this on our coast overflows that on a real one.
  runner: {
    options: `${QUICK_START} -Xms64m -Xmx256m -XX:-DontCompileHugeMethods -Djava.awt.headless=true`,
    stack: 2 ** 19,
  },
};

/** What a plain flood takes for one cell. A stand-in is charged it, so that a flood for every cell is still slow. */
const SECONDS_FOR_CELL = 25e-9;
export const SEARCH_SECONDS = 10;

const settings = (values: Record<string, string | number>): string[] =>
  Object.entries(values).map(([name, value]) => `set|${name}|${value}`);

/** What the compiler and the runner may both know. It has no answer in it. */
export function openLines({ assignment: { id, file, methods }, cases }: Plan): string[] {
  return [
    `recording|${RECORDING_VERSION}|${id}`,
    ...settings({ file, ...COSTS, ...SEARCH, searchSeconds: SEARCH_SECONDS, secondsForCell: SECONDS_FOR_CELL }),
    ...methods.map(({ name, takes, points }) =>
      ['method', name, takes.join(' '), SLACK_BY_METHOD[name] ?? '', points].join('|'),
    ),
    ...planLines(cases),
    // A pattern may hold "|", so these lines are parted by tabs.
    ...methods.flatMap(({ name }) =>
      (READINGS[name] ?? []).map(([pattern, by]) => ['reading', name, pattern, by.replace('\n', '\\n')].join('\t')),
    ),
    ...EDIT_RULES.map(({ where, types, shape, becomes, cost, kind = '' }) =>
      ['rule', where, types, shape, becomes, cost, kind.replaceAll('|', 'or')].join('\t'),
    ),
  ];
}

/** The right answers, and for an assignment of several methods, what its stand-ins look up. */
export function secretLines({ assignment, cases, key }: Plan): string[] {
  const isNew = ({ ground, scale }: Case, at: number): boolean =>
    ground !== cases[at - 1]?.ground || scale !== cases[at - 1].scale;
  const tableOf = (each: Case): string => {
    const { starts, firstWet, land, islands } = levelTable(sceneOfCase({ ...each, scale: 1 }, assignment.sourceRule));
    return [starts, firstWet, land.map((cells) => cells * each.scale ** 2), islands]
      .map((column) => column.join(' '))
      .join();
  };
  const hasStandIns = assignment.exercise === 'flood' && assignment.methods.length > 1;
  return [
    ...Object.entries(key).map(([method, answers]) => ['right', method, ...answers].join('|')),
    ...(hasStandIns ? [['tables', ...cases.map((each, at) => (isNew(each, at) ? tableOf(each) : ''))].join('|')] : []),
  ];
}

const WORDS = {
  'of pass': '',
  'of fail': '',
  'of slow': ' (right, but over a minute on Miami)',
  'of inherited': ' (fails only because a method that it calls does)',
  'of unsure': ' (it may take the flood from a field: the report judges it)',
  '!null': 'null',
  '!shape': '%',
  '!missing': "there is no % with the starter's name and parameters",
  '!changed': "changed the terrain's %",
  '!crash': '%',
  '!overflow': '%',
  '!exit': 'ended the program',
  '!endless': 'no answer: it loops',
  '!waits': 'no answer: it waits',
  '!memory': 'ran out of memory',
  '!slow': 'no answer in time',
};

/** What TidesCheck.java needs besides, to do the engine's part with no Node. */
export function examLines({ assignment, cases }: Plan): string[] {
  const ends = (['ordinary', 'thin'] as const).map(
    (scope) => cases.findLastIndex((each) => scopeOf(each) === scope) + 1,
  );
  const unstretched = [...cases.keys()].filter((at) => scopeOf(cases[at]) === 'large' && cases[at].scale === 1);
  return [
    ...settings({
      ...{ options: JAVAS.runner.options, stack: JAVAS.runner.stack },
      ...{ hurry: HURRY, searchEnds: [...ends, ...unstretched.map((at) => at + 1)].join(' ') },
      ...{ starterFields: assignment.starterFields?.join(' ') ?? '', ...WORDS },
    }),
    ...scheduleOf(cases).map(({ how, cases: asked, seconds, totalSeconds, climb }) =>
      ['batch', how, asked.join(' '), `${seconds} ${totalSeconds}`, Object.values(climb ?? {}).join(' ')].join('|'),
    ),
  ];
}
