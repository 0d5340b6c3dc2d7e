import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Annotation, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Language } from '../../../core/assignments/assignment.js';
import type { LineNote } from '../report/SourceCode.js';

export interface Editor {
  setSource(source: string): void;
  setNotes(notes: LineNote[]): void;
  destroy(): void;
}

const fromOutside = Annotation.define<true>();
const setNotes = StateEffect.define<DecorationSet>();

/** Notes are about one text, so any change takes them away. */
const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setNotes))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** Chromium would do this by writing inline styles, which the page's policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

/** CodeMirror, with a note under any line. */
export function createEditor(
  host: HTMLElement,
  language: Language,
  source: string,
  onType: (source: string) => void,
): Editor {
  // In a shadow root CodeMirror adopts its styles. Elsewhere it writes a <style>, which the page's policy forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const view = new EditorView({
    parent: root,
    doc: source,
    extensions: [
      ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), notes, LOOK],
      ...[language === 'python' ? python() : cpp(), indentUnit.of('    '), syntaxHighlighting(classHighlighter)],
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab, { key: 'Mod-s', run: () => true }]),
      EditorView.contentAttributes.of({ 'aria-label': 'Code editor' }),
      // The page opens a dropped file. CodeMirror would paste it in.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files') }),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) onType(state.doc.toString());
      }),
    ],
  });
  // The page's own keys and pastes look at where an event came from, and would see only the host.
  for (const type of ['keydown', 'keyup', 'paste']) view.dom.addEventListener(type, (event) => event.stopPropagation());
  return {
    setSource(insert) {
      const old = view.state.doc.toString();
      let [from, kept] = [0, 0];
      const shorter = Math.min(old.length, insert.length);
      while (from < shorter && old[from] === insert[from]) from++;
      while (kept < shorter - from && old.at(-1 - kept) === insert.at(-1 - kept)) kept++;
      const changes = { from, to: old.length - kept, insert: insert.slice(from, insert.length - kept) };
      if (old !== insert) view.dispatch({ changes, annotations: fromOutside.of(true) });
    },
    setNotes(given) {
      const { doc } = view.state;
      const shown = given.filter(
        ({ line }, at) => line >= 1 && line <= doc.lines && given.findIndex((each) => each.line === line) === at,
      );
      const marks = shown.map(({ line, kind, note }) =>
        Decoration.line({ class: `noted ${kind}`, attributes: note ? { 'data-note': note } : {} }).range(
          doc.line(line).from,
        ),
      );
      view.dispatch({ effects: setNotes.of(Decoration.set(marks, true)) });
      // `scrollIntoView` would move the page too.
      const top = marks.length > 0 && !view.hasFocus ? view.lineBlockAt(marks[0].from).top : undefined;
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top !== undefined && (top < scrollTop || top > scrollTop + 0.85 * clientHeight))
        view.scrollDOM.scrollTop = top - clientHeight / 3;
    },
    destroy: () => view.destroy(),
  };
}

const LOOK = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--text)', paddingBlock: '0.5rem' },
  '.cm-gutters': { border: 'none', backgroundColor: 'var(--sunken)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.25rem' },
  '.tok-keyword': { color: 'light-dark(#7a32a8, #d5a6f7)' },
  '.tok-comment': { color: 'var(--muted)' },
  '.tok-number, .tok-bool, .tok-string, .tok-string2': { color: 'var(--good)' },
  '.tok-typeName, .tok-meta': { color: 'var(--accent)' },
  '.noted': { '--ink': 'var(--accent)' },
  '.noted.current': { backgroundColor: 'var(--accent-wash)' },
  '.noted.mistake': { '--ink': 'var(--bad)', backgroundColor: 'var(--bad-wash)' },
  '.noted.stop': { '--ink': 'var(--warn)', backgroundColor: 'var(--warn-wash)' },
  '[data-note]::after': {
    ...{ content: 'attr(data-note)', display: 'block', color: 'var(--ink)' },
    font: '600 var(--tiny) / 1.6 Inter, system-ui, sans-serif',
  },
});
