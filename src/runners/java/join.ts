import template from './TidesCheck.java.txt?raw';

const PART_BY_PATH = import.meta.glob<string>('./parts/*.java', { query: '?raw', import: 'default', eager: true });
const IMPORT = /^import .*;\r?\n/gm;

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

/** The parts as one source file, in which each is a class inside TidesCheck. */
export function joinParts({ packageName, instructions, linkStart, open, secrets }: Joining): string {
  const parts = Object.values(PART_BY_PATH);
  const imports = new Set(parts.flatMap((part) => part.match(IMPORT) ?? []).map((line) => line.trim()));
  const textByName: Record<string, string> = {
    PACKAGE: packageName && `package ${packageName};\n\n`,
    IMPORTS: [...imports].sort().join('\n'),
    INSTRUCTIONS: instructions.map((line) => ` * ${line}`.trimEnd()).join('\n'),
    PARTS: parts.map(nested).join('\n\n'),
    LINK: javaConstants(linkStart),
    OPEN: javaConstants(open.join('\n')),
    SECRETS: javaConstants(secrets.join('\n')),
  };
  return template.replace(/@([A-Z_]+)@/g, (_, name: string) => textByName[name]);
}

function nested(part: string): string {
  return part
    .replace(/^package .*;/, '')
    .replace(IMPORT, '')
    .trim()
    .replace(/^(public )?(final )?class /m, '$1static $2class ')
    .replace(/^(?=.)/gm, '  ');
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
  return pieces.map((piece) => `\n      ${javaString(piece)}`).join();
}
