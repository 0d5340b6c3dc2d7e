import { useStore } from 'zustand';
import type { Answer } from '../../../check/typed/answers.js';
import { bareEntry, readDriverLines, type Entry } from '../../../check/typed/readings.js';
import { isInside } from '../../../core/grid.js';
import type { DriverInputs } from '../../../core/results.js';
import type { SourceRule } from '../../../core/terrain.js';
import { showAlert } from '../../../page/notices.js';
import { Records } from '../../../storage/records.js';
import { courseRule } from '../../../workspace/course.js';
import { FIRST_CELL, type WorkspaceState } from '../../../workspace/state.js';
import type { Workspace } from '../../../workspace/workspace.js';

/** All that decides the right answers on one terrain. */
export interface Asked extends DriverInputs {
  sourceRule: SourceRule;
}

/** An answer, with the inputs that it was given for. */
export interface Given extends Entry {
  answer: Answer;
  asked: Asked;
  /** It is still being typed: it is kept, but not marked. */
  isDraft?: boolean;
}

/** All that was typed for one terrain, the latest last. This is a stored format. */
interface Sheet {
  version: 1;
  answers: Given[];
}

/** An entry takes the place of that answer's entry for the same inputs. One with no text and no sign removes it. */
type SheetChange = Given[];

const PREFIX = 'check-answers:';
const NONE: Given[] = [];

const INPUTS_BY_ANSWER: Record<Answer, (keyof Asked)[]> = {
  lowest: [],
  highest: [],
  isFlooded: ['height', 'cell', 'sourceRule'],
  heightAboveWater: ['height', 'cell'],
  totalVisibleLand: ['height', 'sourceRule'],
  landLost: ['height', 'future', 'sourceRule'],
  numOfIslands: ['height', 'sourceRule'],
};

/** Those of its inputs that can change an answer. */
export function inputsThatCount({ answer, asked }: Pick<Given, 'answer' | 'asked'>): Partial<Asked> {
  const plain = { ...asked, cell: { row: asked.cell.row, col: asked.cell.col } };
  return Object.fromEntries(INPUTS_BY_ANSWER[answer].map((input) => [input, plain[input]]));
}

/** A sheet holds one entry for each answer and the inputs that count for it. */
export const slotOf = (given: Pick<Given, 'answer' | 'asked'>): string =>
  JSON.stringify([given.answer, inputsThatCount(given)]);

export const isGivenFor = (given: Given, asked: Asked): boolean => slotOf(given) === slotOf({ ...given, asked });

export const givenFor = (answers: Given[], answer: Answer, asked: Asked): Given | undefined =>
  answers.find((each) => each.answer === answer && isGivenFor(each, asked));

export const sheets = new Records<Sheet, SheetChange>({
  prefix: PREFIX,
  version: 1,
  apply(sheet, entries) {
    let answers = sheet?.answers ?? [];
    for (const entry of entries) {
      answers = answers.filter((each) => slotOf(each) !== slotOf(entry));
      if (entry.text || entry.isNegative) answers.push(entry);
    }
    return answers.length > 0 ? { version: 1, answers } : undefined;
  },
  describe: () => 'your driver’s answers',
});

export const useAnswersOn = (documentId: string): Given[] =>
  useStore(sheets.store, ({ stateByKey }) => stateByKey[PREFIX + documentId]?.answers ?? NONE);

export function askedOf({ height, future, cell = FIRST_CELL }: WorkspaceState, sourceRule = courseRule()): Asked {
  return { height, future, cell, sourceRule };
}

const entryOf = ({ state }: Workspace, answer: Answer): Given | undefined =>
  givenFor(sheets.get(PREFIX + state.document.id)?.answers ?? NONE, answer, askedOf(state));
const write = ({ state }: Workspace, change: SheetChange): void => sheets.change(PREFIX + state.document.id, change);
const erased = ({ answer, asked }: Given): Given => ({ answer, asked, text: '' });

export function setEntry(workspace: Workspace, answer: Answer, change: Partial<Given>): void {
  write(workspace, [{ text: '', ...entryOf(workspace, answer), ...change, answer, asked: askedOf(workspace.state) }]);
}

export const forget = (workspace: Workspace, answers: Given[]): void => write(workspace, answers.map(erased));

/** For a student who typed their answers first, and set the inputs afterwards. */
export function moveToTheseInputs(workspace: Workspace, answers: Given[]): void {
  const asked = askedOf(workspace.state);
  write(workspace, [...answers.map(erased), ...answers.map((given) => ({ ...given, asked }))]);
}

/** Takes a field's finished text. Lines of the driver go to their own fields, and set the cell that they name. */
export function enterText(workspace: Workspace, answer: Answer, text: string): void {
  const lines = readDriverLines(text);
  if (!lines) return setEntry(workspace, answer, { text, isDraft: false });
  const { document, terrain } = workspace.state;
  if (lines.cell && !isInside(terrain.flood.scene, lines.cell)) {
    const place = `(${lines.cell.col}, ${lines.cell.row})`;
    return showAlert(
      `Those lines are about ${place}, and ${document.name} has no such cell. Open the terrain that your driver has loaded.`,
    );
  }
  // Lines that were typed out by hand have been kept as this field's draft.
  const draft = entryOf(workspace, answer);
  if (draft && readDriverLines(draft.text)) forget(workspace, [draft]);
  if (lines.cell) workspace.selectCell(lines.cell);
  const asked = askedOf(workspace.state);
  const entries = Object.entries(lines.textByAnswer) as [Answer, string][];
  const pasted = entries.map(([each, line]) => ({ ...bareEntry(each, line), answer: each, asked }));
  write(workspace, pasted);
}
