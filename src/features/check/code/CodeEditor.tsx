import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { assignmentOf } from '../../../core/assignments/list.js';
import { editorNotes } from '../report/editor-notes.js';
import { createEditor } from './editor.js';
import { typeCode, useMyCode } from './my-code.js';

/** The open code, to edit. It follows the stores themselves, as React's props can be a keystroke behind. */
export default function CodeEditor(): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { course, source } = useMyCode.getState().code!;
    const editor = createEditor(host.current!, assignmentOf(course).language, source, typeCode);
    editor.setNotes(editorNotes.getState());
    const stops = [
      useMyCode.subscribe(({ code }) => code && editor.setSource(code.source)),
      editorNotes.subscribe(editor.setNotes),
      editor.destroy,
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  // Without a scope of its own for keys, an open player would take Space, the arrows, Home and End from the editor.
  return <div ref={host} className="code-editor" data-player-keys />;
}
