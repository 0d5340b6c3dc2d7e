import { Check, LocateFixed } from 'lucide-react';
import type { ReactElement } from 'react';
import { closeUpOf } from '../../../core/framing.js';
import type { GridLocation } from '../../../core/grid.js';
import { describeBreach, RULE_BY_ASSUMPTION } from '../../../formats/holes/report.js';
import { useHoles } from '../state.js';
import { Announcer } from '../../../ui/Announcer.js';
import { IconButton } from '../../../ui/IconButton.js';

/** Near enough for each cell to bear its number. */
const CELLS_ACROSS = 12;

function showPlace({ row, col }: GridLocation): void {
  useHoles.setState(({ grid }) => ({ selected: { row, col }, framing: closeUpOf(grid, { row, col }, CELLS_ACROSS) }));
  // On a phone, the grid may have scrolled out of sight.
  document.querySelector('.grid-box')!.scrollIntoView({ block: 'nearest' });
}

export function HoleCount(): ReactElement {
  const survey = useHoles((state) => state.survey);
  const isCounting = useHoles((state) => state.isCounting);
  const news = survey && [`Number of holes is ${survey.count}.`, ...survey.breaches.map(describeBreach)].join(' ');
  return (
    <>
      <section className="stack" aria-label="Holes" aria-busy={isCounting}>
        <p className="hole-count">
          Number of holes is <b>{survey?.count ?? '…'}</b> {isCounting && <span className="note">Counting…</span>}
        </p>
        {survey?.breaches.length === 0 && (
          <p className="hole-verdict kept">
            <Check />
            The grid keeps the assignment’s three assumptions: no hole touches the edge, shares a corner with another,
            or lies inside another.
          </p>
        )}
        {survey?.breaches.map((breach) => (
          <div key={breach.assumption} className="callout warn hole-verdict">
            <p>
              <strong>The assignment assumes that {RULE_BY_ASSUMPTION[breach.assumption]}.</strong>{' '}
              {describeBreach(breach)}
            </p>
            <IconButton
              label={`Show the place: ${breach.assumption}`}
              icon={LocateFixed}
              onClick={() => showPlace(breach.places[0])}
            />
          </div>
        ))}
        <p className="note">Spaces join into a hole by their sides, not corners.</p>
      </section>
      <Announcer text={isCounting ? '' : (news ?? '')} />
    </>
  );
}
