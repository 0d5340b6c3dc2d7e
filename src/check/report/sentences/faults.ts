import type { Assignment, Parameter } from '../../../core/assignments/assignment.js';
import { formatCount } from '../../../formats/numbers.js';
import type { Fault } from '../../engine/fault.js';
import type { Trial } from '../trial.js';
import type { Words } from './claim.js';
import { when } from './when.js';

const HINT_BY_EXCEPTION: [RegExp, string][] = [
  [
    /IndexOutOfBounds|IndexError|is outside (a|its)|out of bounds|^out_of_range/,
    'An index lies outside its array or list. The mistake is often earlier, in the test or the loop that lets it through.',
  ],
  [/NullPointer/, 'Something that is used there was never given a value.'],
  [/ConcurrentModification|changed while a loop/, 'A list is changed while a for-each loop is going through it.'],
];

const JAVA_TYPES: Record<Parameter, string> = {
  terrain: 'double[][]',
  sources: 'GridLocation[]',
  height: 'double',
  future: 'double',
  cell: 'GridLocation',
};

const SUBJECT_BY_FRAME: Partial<Record<string, string>> = {
  '<init>': 'The constructor',
  '<clinit>': 'The code that sets up your static fields',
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

const symptomOf = (fault?: Fault): string | undefined =>
  fault?.kind === 'crash' ? exceptionOf(fault) : fault?.kind.replace('memory', 'endless');

/** The sentence for the way in which one call failed to answer, true of all that failed so. */
export function faultClaim(method: string, trial: Trial, asked: Trial[], assignment: Assignment): Words {
  const { scope, scene } = trial;
  const fault = trial.fault!;
  if (fault.kind === 'missing') {
    return {
      text: `There is no ${signatureOf(method, fault, assignment)}.`,
      hint: "Keep the starter's names and parameters exactly, capital letters too.",
    };
  }
  if (fault.kind === 'slow') return slowWords(method, fault, scope === 'large');
  const alike = asked.filter((each) => symptomOf(each.fault) === symptomOf(fault));
  const size = `${formatCount(scene.rows)} rows and ${formatCount(scene.cols)} columns`;
  const subject = SUBJECT_BY_FRAME[fault.calls[0]?.[0]];
  const isProgram = assignment.exercise === 'holes';
  const ending = scope === 'large' ? ` on a terrain of ${size}` : subject ? '' : when(method, alike, asked);
  if (isProgram && fault.kind === 'shape') return { text: `Your program prints no count of holes${ending}.` };
  return wordsFor(subject ?? (isProgram ? 'Your program' : method), fault, ending, scope === 'large');
}

function signatureOf(method: string, { words }: Fault, { language, methods, file }: Assignment): string {
  const { takes } = methods.find(({ name }) => name === method)!;
  if (words === 'main') return 'static method main(String[])';
  if (language !== 'java') return `function ${words || method}(${takes.join(', ')})`;
  if (`${words}.java` === file) return `constructor ${words}(Terrain)`;
  const types = takes.map((parameter) => JAVA_TYPES[parameter]).join(', ');
  return `${takes.includes('terrain') ? 'static ' : ''}method ${method}(${types})`;
}

function wordsFor(method: string, fault: Fault, ending: string, isLarge: boolean): Words {
  switch (fault.kind) {
    case 'null':
      return { text: `${method} returns null${ending}.` };
    case 'shape':
      return {
        text: `${method} does not return ${method === 'elevationExtrema' ? 'two numbers' : "a grid of the terrain's size"}${ending.replace(' in every case', '')}.`,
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
    case 'memory':
      return {
        text: `${method} runs out of memory${isLarge ? ending : ''}.`,
        hint: 'Look for a list that takes in the same cell many times, or for something that is kept from every call.',
      };
    case 'endless':
      return {
        text: `${method} never returns${ending.replace(' in every case', ', whatever it is asked')}.`,
        hint: 'Step through the loop, and see what should bring it closer to its end on each turn.',
      };
    case 'overflow':
      return {
        text: `${method} overflows the stack${ending}.`,
        hint: isLarge
          ? 'Recursion goes one call deeper for each cell, and a real map has far more cells than there is room for calls.'
          : 'A method keeps calling itself, and nothing stops it from coming back to the same place.',
      };
    default:
      return {
        text: `${method} crashes with ${exceptionOf(fault)}${ending}.`,
        hint: HINT_BY_EXCEPTION.find(([name]) => name.test(fault.words))?.[1],
      };
  }
}

function slowWords(method: string, { calls }: Fault, isLarge: boolean): Words {
  if (!isLarge) {
    return {
      text: `${method} takes so long, even on tiny terrains, that it was stopped.`,
      hint: 'Look for a pause, or for a loop that turns far more often than there are cells.',
    };
  }
  if (calls.slice(1).some(([name]) => !/^(elevationExtrema|heightAboveWater)$/.test(name))) {
    return {
      text: `${method} floods the whole terrain again and again, so Miami would take over a minute.`,
      hint: `Each call of ${calls[1][0]} works out a whole flood. Count how often that happens.`,
    };
  }
  return {
    text: `${method} is right on small terrains, but its time grows so fast that Miami would take over a minute.`,
    hint: 'Look for work that is done again for every cell, such as searching a list, or for a cell that is queued many times.',
  };
}
