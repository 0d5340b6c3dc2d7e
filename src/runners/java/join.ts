import { JAVAS } from './plan-text.js';
import template from './TidesCheck.java.txt?raw';

/** The checker's Java, by the name of each file. */
export const PART_BY_NAME = Object.fromEntries(
  Object.entries(import.meta.glob<string>('./parts/*.java', { query: '?raw', import: 'default', eager: true })).map(
    ([path, text]) => [path.replace('./parts/', ''), text],
  ),
);

/** A string constant in a class file holds at most 65,535 bytes, and editors choke on far shorter lines. */
const CHARACTERS_IN_A_CONSTANT = 1000;

export interface Joining {
  /** Empty for none. */
  packageName: string;
  instructions: string[];
  /** The report's address, up to its recording. */
  linkStart: string;
  /** The lines of the plan that the student's code may see, and those that hold answers. */
  open: string[];
  secrets: string[];
}

/** TidesCheck.java: a launcher, with the parts and the plan as text. */
export function joinParts({ packageName, instructions, linkStart, open, secrets }: Joining): string {
  const parts = Object.entries(PART_BY_NAME).map(([name, text]) => `${name}\n${text.replace(/^ +/gm, '')}`);
  const textByName: Record<string, string> = {
    PACKAGE: packageName && `package ${packageName};\n\n`,
    INSTRUCTIONS: instructions.map((line) => ` * ${line}`.trimEnd()).join('\n'),
    PARTS: javaConstants(parts.join('\f')),
    OPTIONS: JAVAS.compiler.options.split(' ').concat(`-Xss${JAVAS.compiler.stack}`).map(javaString).join(', '),
    PLAN: javaConstants([linkStart, open.join('\n'), secrets.join('\n')].join('\f')),
  };
  return template.replace(/@([A-Z_]+)@/g, (_, name: string) => textByName[name]);
}

/**
 * ASCII that Java reads back as the same text. Controls are in octal, because javac turns a Unicode escape into its
 * character before it looks for the end of a line.
 */
export function javaString(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~]/g, (character) => {
    const code = character.charCodeAt(0);
    if (character === '\n') return '\\n';
    if (character === '"' || character === '\\') return `\\${character}`;
    return code < 128 ? `\\${code.toString(8).padStart(3, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`;
  });
  return `"${escaped}"`;
}

/** The elements of a `String[]` that joins to the text. */
function javaConstants(text: string): string {
  const pieces = text.match(new RegExp(`[^]{1,${CHARACTERS_IN_A_CONSTANT}}`, 'g')) ?? [];
  return pieces.map((piece) => `\n    ${javaString(piece)}`).join();
}
