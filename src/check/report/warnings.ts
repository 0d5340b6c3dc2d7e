import { addedFields, type Recording } from '../engine/recording.js';
import type { JavaOutline } from './outline.js';
import type { Warning } from './types.js';

/** What the handout forbids. */
export function warningsOf(recording: Recording, outline?: JavaOutline): Warning[] {
  const { assignment, members, printedAt } = recording;
  if (!assignment.starterFields) return [];
  const printLine = printedAt || (outline?.lineOfCall(/^System\.(out|err)\./) ?? null);
  const exitLine = outline?.lineOfCall(/^System\.exit\(/);
  const isAdded = (name: string): boolean => assignment.methods.every((method) => method.name !== name);
  return [
    ...addedFields(recording).map((name) => ({
      text: `The handout allows no new instance variables, and ${name} is one.`,
      line: outline?.lineOfField(name) ?? null,
    })),
    ...[...new Set(members?.publicMethods.filter(isAdded))].map((name) => ({
      text: `The handout allows no new public methods, and ${name} is one.`,
      line: outline?.lineOfMethod(name) ?? null,
    })),
    ...(exitLine ? [{ text: 'The handout does not allow System.exit.', line: exitLine }] : []),
    ...(printLine || printedAt === 0
      ? [{ text: 'The handout does not allow printing. Take it out before you hand in.', line: printLine }]
      : []),
  ];
}
