import { planLines } from '../../check/engine/case.js';
import { makeCases } from '../../check/engine/cases.js';
import { floodKey } from '../../check/engine/key.js';
import { stanford } from '../../core/assignments/stanford.js';
import template from './TidesCheck.cpp?raw';

/** Enough to tell what the wrong answers have in common, in a link that can still be copied. */
const CASES = 60;

/** ASCII that C++ reads back as the same bytes. Two question marks could start a trigraph. */
function cppString(text: string): string {
  const characters = Array.from(new TextEncoder().encode(text), (byte) => {
    const character = String.fromCharCode(byte);
    if (/["\\?]/.test(character)) return `\\${character}`;
    return /[ -~]/.test(character) ? character : `\\${byte.toString(8).padStart(3, '0')}`;
  });
  return `"${characters.join('')}"`;
}

const cppList = (texts: string[]): string => texts.map(cppString).join(',\n        ');

/** The source of TidesCheck.cpp, with a link that opens in the app at `appUrl`. */
export function writeCppChecker(appUrl: string): string {
  const plan = makeCases(stanford, '', CASES);
  const codeByName: Record<string, string> = {
    APP_URL: cppString(appUrl.split('#')[0]),
    CASES: cppList(planLines(plan)),
    FLOODS: cppList(floodKey(stanford, plan).floodedRegionsIn),
  };
  return template.replace(/"@(APP_URL|CASES|FLOODS)@"/g, (_, name: string) => codeByName[name]);
}
