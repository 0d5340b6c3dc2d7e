import template from './TidesCheck.java?raw';

const PART_BY_PATH = import.meta.glob<string>('./parts/*.java', { query: '?raw', import: 'default', eager: true });
const IMPORT = /^import .*;\r?\n/gm;

/** A string constant in a class file holds at most 65,535 bytes, and a character takes up to three. */
const CHARACTERS_IN_A_CONSTANT = 20_000;

export interface Joining {
  /** Empty for none. */
  packageName: string;
  instructions: string[];
  appUrl: string;
  records: string[];
  /** A part that only the command line needs. */
  extraPart?: string;
}

/** The parts as one source file, in which each is a class inside TidesCheck. */
export function joinParts({ packageName, instructions, appUrl, records, extraPart }: Joining): string {
  const parts = [...Object.values(PART_BY_PATH), ...(extraPart ? [extraPart] : [])];
  const imports = new Set(parts.flatMap((part) => part.match(IMPORT) ?? []).map((line) => line.trim()));
  const textByName: Record<string, string> = {
    PACKAGE: packageName && `package ${packageName};\n\n`,
    IMPORTS: [...imports].sort().join('\n'),
    INSTRUCTIONS: instructions.map((line) => ` * ${line}`.trimEnd()).join('\n'),
    PARTS: parts.map(nested).join('\n\n'),
    APP_URL: javaConstants(appUrl),
    RECORDS: javaConstants(records.join('\n')),
  };
  return template.replace(/@([A-Z_]+)@/g, (_, name: string) => textByName[name]);
}

function nested(part: string): string {
  return part
    .replace(/^package .*;/, '')
    .replace(IMPORT, '')
    .trim()
    .replace(/^(public )?(final )?class /m, '$1static $2class ')
    .replace(/^(?=.)/gm, '    ');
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

/** The elements of a `String[]` that joins to the text, with a line of source for each of its lines. */
function javaConstants(text: string): string {
  const constants: string[] = [];
  for (let at = 0; at < text.length; at += CHARACTERS_IN_A_CONSTANT) {
    const lines = text.slice(at, at + CHARACTERS_IN_A_CONSTANT).split(/(?<=\n)/);
    constants.push(lines.map(javaString).join('\n        + '));
  }
  return constants.join(',\n        ');
}
