import { memo, useMemo, useState, type ReactElement } from 'react';
import { formatCount } from '../../../formats/numbers.js';
import { locationOfPoint, middleCellSize } from '../../../geo/geography.js';
import { isDryToday, type TownAtRisk } from '../../../map/town-marks.js';
import { onFirstClick } from '../../../ui/first-click.js';
import { useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import { spotOf } from '../towns-at-risk.js';
import { useUnits } from '../units.js';
import { useTownsAtRisk } from './use-flood-picture.js';

const [FEW, MORE] = [3, 20];

/** The towns that the water has reached, largest first. Until it reaches one, those that it will reach first. */
export function TownList(): ReactElement {
  const all = useTownsAtRisk();
  const { flood, facts } = useTerrain();
  const units = useUnits();
  const height = useOpen((state) => state.height);
  const [most, setMost] = useState(FEW);
  const { bySize, byLevel, inTheSea } = useMemo(() => {
    const bySize = (all ?? []).filter((town) => isDryToday(town) && town.level < Infinity);
    const inTheSea = all?.filter((town) => !isDryToday(town)) ?? [];
    // A moved town stands on the shore, so it would come first whatever its own height.
    const byLevel = bySize.filter((town) => !town.isMoved).sort((a, b) => a.level - b.level);
    return { bySize, byLevel, inTheSea };
  }, [all]);
  const reached = bySize.filter((town) => town.level <= height);
  const listed = reached.length > 0 ? reached : byLevel;
  // The coarser the grid, the less its heights say about a town.
  const cellSide = middleCellSize(flood.scene, facts.geography!).height;
  const [symbol, size] = units.unitFor(cellSide);
  const grid = `${Number((cellSide / size).toPrecision(1))}\u00a0${symbol}`;
  return (
    <>
      <div className="town-row">
        <h2>{reached.length > 0 ? 'Towns reached' : 'First towns to flood'}</h2>
        <span aria-hidden>Population</span>
        <span aria-hidden>Floods at</span>
      </div>
      <ul>
        {listed.slice(0, most).map((town, row) => (
          <TownRow key={row} town={town} />
        ))}
      </ul>
      <p className="towns-note fine-print">
        {listed.length > 0
          ? `For each town’s centre, on a ${grid} grid.`
          : 'No town’s centre floods as the water rises.'}
        {listed.length > most && (
          <button type="button" aria-label="More towns" onClick={() => setMost(most + MORE)}>
            More
          </button>
        )}
        {listed.length > FEW && most > FEW && (
          <button type="button" aria-label="Fewer towns" onClick={() => setMost(FEW)}>
            Fewer
          </button>
        )}
      </p>
      {(most > FEW || bySize.length <= FEW) && (
        <p className="towns-note fine-print">
          {listed.length > 0 &&
            'A population is the whole town’s, and no count of people flooded. Where the map has a centre just offshore, the nearest land stands for it. '}
          {inTheSea.length > 0 &&
            `Left out, as this map has them under water at ${units.height(0)}: ${inTheSea
              .slice(0, FEW)
              .map(({ name }) => name)
              .join(', ')}${inTheSea.length > FEW ? ' and others' : ''}.`}
        </p>
      )}
    </>
  );
}

const TownRow = memo(function TownRow({ town }: { town: TownAtRisk }): ReactElement {
  const workspace = useWorkspace();
  const { name, population, level } = town;
  const height = useUnits().height(level);
  const people = population >= 1e6 ? `${population / 1e6} million` : population > 0 ? formatCount(population) : '';
  return (
    <li>
      <button
        type="button"
        className="town-row"
        aria-label={`${name}${people && `, population ${people}`}: ${town.isMoved ? 'the land nearest ' : ''}its centre floods at ${height}`}
        title={`Set the water to the height at which ${spotOf(town)} ${name} floods`}
        onClick={onFirstClick(() => {
          workspace.setHeight(level);
          workspace.selectCell(locationOfPoint(town));
        })}
      >
        <span>{name}</span>
        <span>{people}</span>
        <b>{height.replace('about ', '≈')}</b>
      </button>
    </li>
  );
});
