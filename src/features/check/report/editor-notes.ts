import { createContext, useEffect } from 'react';
import { createStore } from 'zustand/vanilla';
import type { LineNote } from './SourceCode.js';

/** Whether an editor shows the code, so that the report need not. `changed`: the report is about an earlier text. */
export const InEditor = createContext<'same' | 'changed' | undefined>(undefined);

/** What the editor marks. It is outside React's state, so that marking a line does not draw the report again. */
export const editorNotes = createStore<LineNote[]>(() => []);

export function useNotesInEditor(notes: LineNote[]): void {
  useEffect(() => {
    editorNotes.setState(notes, true);
    return () => editorNotes.setState([], true);
  }, [notes]);
}
