import { METHODS } from '../solution.js';
import type { Recording } from '../engine/recording.js';
import type { Outline } from './source.js';
import type { Warning } from './types.js';

const STARTER_FIELDS = ['terrain', 'sources'];

export const addedFields = ({ fields }: Recording): string[] => fields.filter((name) => !STARTER_FIELDS.includes(name));

/** What Rutgers' handout forbids. */
export function warningsOf(recording: Recording, outline?: Outline): Warning[] {
  if (recording.course !== 'rutgers') return [];
  const lineOf = (pattern: RegExp): number | null => outline?.lineOf(pattern) ?? null;
  const printLine = recording.printedAt || lineOf(/\bSystem\s*\.\s*(out|err)\s*\./);
  const exitLine = lineOf(/\bSystem\s*\.\s*exit\s*\(/);
  const publicMethods = new Set(recording.publicMethods.filter((name) => !METHODS.some((method) => method === name)));
  return [
    ...addedFields(recording).map((name) => ({
      text: `The handout allows no new instance variables, and ${name} is one.`,
      line: lineOf(new RegExp(`\\b(private|protected|public)\\b[^;(){}]*\\b${name.replace(/\W/g, '.')}\\s*[=;,]`)),
    })),
    ...[...publicMethods].map((name) => ({
      text: `The handout allows no new public methods, and ${name} is one.`,
      line: outline?.lineOfMethod(name) ?? null,
    })),
    ...(exitLine ? [{ text: 'The handout does not allow System.exit.', line: exitLine }] : []),
    ...(printLine || recording.printedAt === 0
      ? [{ text: 'The handout does not allow printing. Take it out before you hand in.', line: printLine }]
      : []),
  ];
}
