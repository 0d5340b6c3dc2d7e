import { createContext } from 'react';
import type { LineNote } from './SourceCode.js';

/** Where an editor already shows the code, it is given the notes on its lines, and the report shows no copy of it. */
export const EditorNotes = createContext<((notes: LineNote[]) => void) | undefined>(undefined);

export const IGNORE_NOTES = (): void => {};
