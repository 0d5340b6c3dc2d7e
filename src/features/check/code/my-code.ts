import { create, useStore } from 'zustand';
import type { StudentCode } from '../../../check/engine/runner.js';
import type { Course } from '../../../core/assignments/list.js';
import { newId, Records } from '../../../storage/records.js';
import { loadValue, removeValue, saveValue } from '../../../storage/web-storage.js';

export interface CodeFile extends StudentCode {
  course: Course;
  name: string;
}

/** The code on the screen. Each change makes a new object, with a new `id`. */
export interface Code extends CodeFile {
  id: number;
  isTyped: boolean;
}

/** Code that was typed here exists nowhere else, so the browser keeps it. This is a stored format. */
export interface Draft extends CodeFile {
  version: 1;
  savedAt: number;
}

/** What this tab has open: a file's text, which nothing else keeps, or the key of a draft. This is a stored format. */
interface Tab {
  version: 1;
  file?: CodeFile;
  draft?: string;
}

const TAB_KEY = 'check-code';
const PREFIX = 'check-code:';
const TYPING_REST_MS = 500;

/** A removed draft leaves an empty record. Other tabs would take no record at all for an eviction, and keep theirs. */
type Stored = Draft | { version: 1 };
const isDraft = (stored?: Stored): stored is Draft => stored !== undefined && 'source' in stored;

const drafts = new Records<Stored, Omit<Draft, 'version'> | 'remove'>({
  prefix: PREFIX,
  version: 1,
  apply: (_, change) => ({ version: 1, ...(change !== 'remove' && change) }),
  describe: () => 'the code that you typed',
  restMs: (stored) => (isDraft(stored) ? TYPING_REST_MS : 0),
});

export const useMyCode = create<{ code?: Code; draft?: string }>(() => ({}));

/** The latest first. */
export function useDrafts(): [key: string, draft: Draft][] {
  return Object.entries(useStore(drafts.store, ({ stateByKey }) => stateByKey))
    .filter((entry): entry is [string, Draft] => isDraft(entry[1]))
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

let lastId = 0;

function show({ file, draft }: Omit<Tab, 'version'>): void {
  const stored = draft ? drafts.get(draft) : undefined;
  const shown = isDraft(stored) ? stored : file;
  const old = useMyCode.getState();
  if (draft && draft === old.draft && shown?.source === old.code?.source) return;
  const { course, name, source, others } = shown ?? ({} as CodeFile);
  const code = shown && { course, name, source, others, id: ++lastId, isTyped: draft !== undefined };
  useMyCode.setState({ code, draft: code && draft });
  if (code) saveValue('tab', TAB_KEY, { version: 1, file, draft } as Tab);
  else removeValue('tab', TAB_KEY);
}

export const showFile = (file: CodeFile): void => show({ file });
export const showDraft = (draft: string): void => show({ draft });
export const closeCode = (): void => show({});
export const removeDraft = (key: string): void => drafts.change(key, 'remove');

/** The first change to a file or a stub starts a draft of its own, so no draft is ever written over by another. */
export function typeCode(source: string): void {
  const { code, draft = PREFIX + newId() } = useMyCode.getState();
  const { course, name, others } = code!;
  drafts.change(draft, { course, name, others, source, savedAt: Date.now() });
  showDraft(draft);
}

/** A reload brings back what the tab had open. Any other visit shows a draft only when it is asked for. */
export async function startMyCode(): Promise<void> {
  await drafts.start();
  const { file, draft } = loadValue<Tab>('tab', TAB_KEY, 1) ?? {};
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  show({ file, draft: visit?.type === 'navigate' ? undefined : draft });
  drafts.store.subscribe(() => {
    const { draft } = useMyCode.getState();
    if (draft) showDraft(draft);
  });
}
