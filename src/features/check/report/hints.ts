import { create } from 'zustand';
import type { Finding } from '../../../check/report/types.js';

/** A finding's hints, in the order that they are given. */
export const [PICTURE, SENTENCE, LINE] = [0, 1, 2];

const useGiven = create<Record<string, number | undefined>>(() => ({}));

/**
 * How many hints the student has asked for, and how to ask for more. They stay given while a finding lasts from save
 * to save. An early finding may be reworded when its line is found, so its hints go by its code instead.
 */
export function useHints({ method, text }: Finding, source = '', isEarly = false): [number, (hint: number) => void] {
  const [ofFinding, ofCode] = [`${method} ${text}`, `${method} ${source}`];
  const given = useGiven((all) => Math.max(all[ofFinding] ?? PICTURE, all[ofCode] ?? PICTURE));
  return [given, (hint) => useGiven.setState({ [ofFinding]: hint, ...(isEarly && { [ofCode]: hint }) })];
}
