import { formatCount } from '../../../formats/numbers.js';
import type { Method } from '../../solution.js';
import type { Trial } from '../../engine/judge.js';
import type { Fault } from '../../engine/recording.js';
import type { Claim } from './claim.js';
import { when } from './when.js';

const HINT_BY_EXCEPTION: [RegExp, string][] = [
  [
    /IndexOutOfBounds/,
    'An index lies outside its array or list. The mistake is often earlier, in the test or the loop that lets it through.',
  ],
  [/NullPointer/, 'Something that is used there was never given a value.'],
  [/ConcurrentModification/, 'A list is changed while a for-each loop is going through it.'],
];

const SIGNATURES: Record<string, string> = {
  RisingTides: 'constructor RisingTides(Terrain)',
  elevationExtrema: 'method elevationExtrema()',
  isFlooded: 'method isFlooded(double, GridLocation)',
  heightAboveWater: 'method heightAboveWater(double, GridLocation)',
  landLost: 'method landLost(double, double)',
};

const exceptionOf = ({ words }: Fault): string => /^\w+(Exception|Error)\b/.exec(words)?.[0] ?? 'an error';

/** What happened in place of an answer, in a few words. */
export function nameOfFault(fault: Fault): string {
  const nameByKind: Record<string, string> = {
    null: 'null',
    shape: fault.words,
    missing: 'no such method',
    changed: `changed the terrain's ${fault.words}`,
    exit: 'ended the program',
    endless: 'never returns',
    waits: 'never returns',
    memory: 'ran out of memory',
    slow: 'too slow',
  };
  return Object.hasOwn(nameByKind, fault.kind) ? nameByKind[fault.kind] : fault.words || 'an error';
}

/** One claim for each way in which calls failed to answer. */
export function faultClaims(method: Method, faulty: Trial[], asked: Trial[], isStatic: boolean): Claim[] {
  const keyOf = ({ fault }: Trial): string =>
    fault!.kind === 'crash' ? exceptionOf(fault!) : fault!.kind.replace('memory', 'endless');
  return [...new Set(faulty.map(keyOf))].map((key) => {
    const trials = faulty.filter((trial) => keyOf(trial) === key);
    const [{ scope, scene, fault }] = trials;
    const size = `${formatCount(scene.rows)} rows and ${formatCount(scene.cols)} columns`;
    const ending = scope === 'large' ? ` on a terrain of ${size}` : when(method, trials, asked);
    return { ...wordsFor(method, fault!, ending, scope === 'large', isStatic), trials };
  });
}

function wordsFor(
  method: Method,
  fault: Fault,
  ending: string,
  isLarge: boolean,
  isStatic: boolean,
): Omit<Claim, 'trials'> {
  switch (fault.kind) {
    case 'missing': {
      const flood = isStatic ? 'static method floodedRegionsIn(double[][], GridLocation[], double)' : undefined;
      const signature =
        flood ?? SIGNATURES[fault.words === 'RisingTides' ? fault.words : method] ?? `method ${method}(double)`;
      return {
        text: `There is no ${signature}.`,
        hint: "Keep the starter's names and parameters exactly, capital letters too.",
      };
    }
    case 'null':
      return { text: `${method} returns null${ending}.` };
    case 'shape':
      return {
        text: `${method} returns an array of the wrong size${ending}.`,
        hint: method === 'elevationExtrema' ? undefined : 'The grid has as many rows and columns as the terrain.',
      };
    case 'changed':
      return {
        text: `${method} changes the terrain's ${fault.words}${ending}.`,
        hint: 'Later calls then work on another terrain. Keep your own notes in an array of your own.',
      };
    case 'exit':
      return { text: `${method} ends the whole program in place of returning.` };
    case 'waits':
      return { text: `${method} stops and waits, and never returns.` };
    case 'slow':
      return slowWords(method, fault);
    case 'endless':
    case 'memory':
      return isLarge
        ? {
            text: `${method} runs out of memory${ending}.`,
            hint: 'Look for a list that takes in the same cell many times.',
          }
        : {
            text: `${method} never returns${ending.replace(' in every case', ', whatever it is asked')}.`,
            hint: 'Step through the loop, and see what should bring it closer to its end on each turn.',
          };
    case 'overflow':
      return {
        text: `${method} overflows the stack${ending}.`,
        hint: isLarge
          ? 'Recursion goes one call deeper for each cell, and a real map has far more cells than Java has room for calls.'
          : 'A method keeps calling itself, and nothing stops it from coming back to the same place.',
      };
    default:
      return {
        text: `${method} crashes with ${exceptionOf(fault)}${ending}.`,
        hint: HINT_BY_EXCEPTION.find(([name]) => name.test(fault.words))?.[1],
      };
  }
}

function slowWords(method: Method, { calls }: Fault): Omit<Claim, 'trials'> {
  const text = `${method} is right on small terrains, but its time grows so fast that Miami would take over a minute.`;
  return calls.slice(1).some(([name]) => name === 'floodedRegionsIn')
    ? {
        text: `${text} It floods the whole terrain again and again.`,
        hint: `Each call of ${calls[1][0]} works out a whole flood. Count how often that happens.`,
      }
    : {
        text,
        hint: 'Look for work that is done again for every cell, such as searching a list, or for a cell that is queued many times.',
      };
}
