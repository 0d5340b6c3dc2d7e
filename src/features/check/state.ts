import { create } from 'zustand';
import { addHistoryStep } from '../../address/router.js';
import { forgetReport } from '../../address/tab.js';

/** The ways to check. `terrain` runs the student's code on the open terrain, in the page or through `check --watch`. */
export const WAYS = ['code', 'terrain', 'answers', 'grid'] as const;
export type Way = (typeof WAYS)[number];

/** What Check keeps in the address. */
export interface CheckState {
  way: Way;
  /** With which `check --watch` knows its own page. */
  token?: string;
  /** Which of the report's findings is open, from 0. */
  finding: number;
  /** A method that was opened while it had no finding. It shows in place of the finding. */
  method?: string;
}

export const useCheck = create<CheckState>(() => ({ way: 'code', finding: 0 }));

/** A move that Back undoes. */
function goTo(change: Partial<CheckState>): void {
  addHistoryStep();
  useCheck.setState(change);
}

export function showWay(way: Way): void {
  if (way !== useCheck.getState().way) goTo({ way });
}

export function closeReport(): void {
  forgetReport();
  if (useCheck.getState().token) goTo({ way: 'code', token: undefined });
  showFinding(0);
}

export const showFinding = (finding: number): void => useCheck.setState({ finding, method: undefined });
export const showMethod = (method: string): void => useCheck.setState({ method });
