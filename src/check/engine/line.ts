import { COSTS } from './costs.js';
import type { Lead, TriedEdit } from './runner.js';

/** An edit on a distant line must cost this much more, or we cannot say which line is wrong. */
const MARGIN = 0.35;
/** An edit that leaves other cases failing may mend a few by chance. */
const FEWEST_MENDED = 6;

/** The edit whose line holds the lead's mistake, if that is sure. `leads` are all of its method's. */
export function sureEditOf({ edits, isWhole, mended }: Lead, leads: Lead[]): TriedEdit | undefined {
  const [cheapest] = edits;
  if (!cheapest) return undefined;
  if (!isWhole && (mended < FEWEST_MENDED || cheapest.cost > COSTS.clause)) return undefined;
  if (leads.length > 1 && cheapest.cost > COSTS.clause) return undefined;
  const hasRival = (edit: TriedEdit): boolean =>
    edits.some((rival) => rival.cost < edit.cost + MARGIN && Math.abs(rival.line - edit.line) > 1);
  const sure = edits.filter((edit) => edit.cost === cheapest.cost && !hasRival(edit));
  // A line is copied from the one above it, so where a small change to either would do, the copy was left unchanged.
  return cheapest.cost < COSTS.clause ? sure.toSorted((a, b) => b.line - a.line)[0] : sure[0];
}
