import { create } from 'zustand';
import { loadValue, saveValue } from '../storage/web-storage.js';
import type { Fields } from './routes.js';

/**
 * What a link to Check leaves with its tab. A report holds the student's code, so it goes into no address, history or
 * storage that the computer's next user could open. This is a stored format.
 */
interface Tab {
  version: 1;
  /** A recorded run, as the checker's link carried it. */
  report?: string;
  /** An instructor's link has asked that no finding shows its line. */
  hidesLines?: boolean;
}

const KEY = 'check-tab';

export const useTab = create<Tab>(() => loadValue<Tab>('tab', KEY, 1) ?? { version: 1 });

function keep(change: Partial<Tab>): void {
  useTab.setState(change);
  saveValue('tab', KEY, useTab.getState());
}

export const forgetReport = (): void => keep({ report: undefined });

/** Keeps those of Check's fields that are the tab's, and gives the rest. `_report` is from entries that a release stored. */
export function moveToTab({ report, _report, lines, ...rest }: Fields): Fields {
  if (report || _report) keep({ report: report || _report });
  if (lines === 'off') keep({ hidesLines: true });
  return rest;
}
