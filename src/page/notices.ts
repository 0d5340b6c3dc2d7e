import { create } from 'zustand';
import { Refusal } from '../core/refusal.js';

export interface Notice {
  text: string;
  /** A button beside the text. Pressing it also closes the notice. */
  action?: { label: string; run: () => void };
  secondAction?: Notice['action'];
  /** The address of a download that failed, which the user can still save by hand. */
  address?: string;
}

export interface Loading {
  name: string;
  stage: string;
  /** Undefined while there is no telling. */
  fraction?: number;
  isUnasked: boolean;
}

/** Something that only the user can settle. */
export interface Prompt {
  title: string;
  text: string;
  choices: string[];
  /** With the choice's index. */
  answer: (choice: number) => void;
}

interface Notices {
  loading?: Loading;
  prompt?: Prompt;
  /** What was just refused. The next thing that the user opens or edits clears it. */
  alert?: Notice;
  /** One for each topic, so that news of one thing never hides a warning about another. */
  warnings: Record<string, Notice>;
  /** Some work is only in this page's memory for now. */
  isSaving: boolean;
  /** A part of the view that has no controls, where notices may float. Without one they take a row of the page. */
  stage?: HTMLElement;
}

export const useNotices = create<Notices>(() => ({ warnings: {}, isSaving: false }));

/** For an element's `ref`. */
export const offerNoticeStage = (stage: HTMLElement | null): void => useNotices.setState({ stage: stage ?? undefined });

/** A refusal whose alert offers more than its text. */
export class RefusalWithOffer extends Refusal {
  constructor(readonly notice: Notice) {
    super(notice.text);
  }
}

export const showAlert = (text: string, action?: Notice['action']): void =>
  useNotices.setState({ alert: { text, action } });
export const clearAlert = (): void => useNotices.setState({ alert: undefined });

export function showFailure(error: unknown, whatFailed: string): void {
  useNotices.setState({
    alert: error instanceof RefusalWithOffer ? error.notice : { text: messageOf(error, whatFailed) },
  });
}

export function messageOf(error: unknown, whatFailed: string): string {
  if (error instanceof Refusal) return error.message;
  return `${whatFailed} ${error instanceof Error ? error.message : String(error)}`;
}

export function warn(topic: string, text: string, action?: Notice['action']): void {
  useNotices.setState(({ warnings }) => ({ warnings: { ...warnings, [topic]: { text, action } } }));
}

export function clearWarning(topic: string): void {
  const { [topic]: cleared, ...warnings } = useNotices.getState().warnings;
  if (cleared) useNotices.setState({ warnings });
}
