import { createStore } from 'zustand/vanilla';
import type { LineNote } from '../report/SourceCode.js';

/** What the editor marks. It is outside React's state, so that marking a line does not draw the report again. */
export const lineNotes = createStore<{ notes: LineNote[] }>(() => ({ notes: [] }));

export const showNotes = (notes: LineNote[]): void => lineNotes.setState({ notes });
