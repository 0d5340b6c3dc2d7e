import type { ReactElement } from 'react';
import { floodLevelOf, type Flood } from '../../../core/flood-index.js';
import { cellAt, type GridLocation } from '../../../core/grid.js';
import { placeText } from '../../../formats/numbers.js';
import type { Units } from '../../../formats/units.js';
import { locationOfPoint } from '../../../geo/geography.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';
import { spotOf } from '../towns-at-risk.js';
import { useUnits } from '../units.js';
import { useTownsAtRisk } from '../views/use-flood-picture.js';

/** A click this far from a town, as a share of the view, was meant for it. */
const REACH = 0.012;

function fateOf({ scene, index }: Flood, cell: number, units: Units): string {
  if (Number.isNaN(scene.heights[cell])) return 'has no data';
  const level = floodLevelOf(index, cell);
  if (Number.isFinite(level)) return `floods at ${units.height(level)}`;
  return level < 0 ? 'is always flooded' : 'is out of the water’s reach';
}

/** When the largest town at a cell floods. */
export function TownLine({ location }: { location: GridLocation }): ReactElement | undefined {
  const { flood } = useTerrain();
  const { scene } = flood;
  const units = useUnits();
  const zoom = useOpen((state) => state.framing.zoom);
  const reach = Math.max((REACH * Math.max(scene.rows, scene.cols)) / zoom, 0.5);
  const town = useTownsAtRisk()?.find(
    ({ x, y }) => Math.max(Math.abs(x - location.col - 0.5), Math.abs(y - location.row - 0.5)) <= reach,
  );
  if (!town) return undefined;
  const centre = locationOfPoint(town);
  const isHere = cellAt(scene, centre) === cellAt(scene, location);
  return (
    <p>
      {isHere ? 'On this map' : `Nearby on this map, at ${placeText(centre)}`}, {spotOf(town)}{' '}
      <strong>{town.name}</strong> {fateOf(flood, cellAt(scene, centre), units)}.
    </p>
  );
}
