import { floodLevelOf, isFloodedAt, type Flood } from '../../../core/flood-index.js';
import { cellAt, locationOf, type GridLocation } from '../../../core/grid.js';
import type { WayIn } from '../../../core/way-in.js';
import { formatDegrees } from '../../../geo/degrees.js';
import { degreesAt, degreesPerCell, isPlaced, type Geography } from '../../../geo/geography.js';
import { distanceBetween, placeText } from '../../../formats/numbers.js';
import type { Units } from '../../../formats/units.js';
import { FIRST_CELL, type WorkspaceState } from '../../../workspace/state.js';

/** A cell's height and state, in a few words. */
export function describeCell({ scene, index }: Flood, height: number, location: GridLocation, units: Units): string {
  const cell = cellAt(scene, location);
  const ground = scene.heights[cell];
  const isFlooded = isFloodedAt(index, height, cell);
  if (Number.isNaN(ground)) return isFlooded ? 'no data, taken for sea' : 'no data';
  return `${units.height(ground)} · ${isFlooded ? 'flooded' : 'dry'}, ${againstWater(ground, height, units)}`;
}

function againstWater(ground: number, height: number, units: Units): string {
  if (ground === height) return 'level with the water';
  return `${units.height(distanceBetween(ground, height))} ${ground > height ? 'above' : 'below'} the water`;
}

/** To as many places as tell one cell from the next. */
export function describePosition(geography: Geography | undefined, location: GridLocation): string | undefined {
  if (!isPlaced(geography)) return undefined;
  const degrees = degreesAt(geography, location);
  const places = Math.min(Math.max(Math.ceil(-Math.log10(degreesPerCell(geography, location))), 0), 8);
  return degrees && formatDegrees(degrees, places);
}

/** The way in to the selected cell, once the worker has found it. */
export const wayInOf = ({ terrain, cell, findings: { way } }: WorkspaceState): WayIn | undefined =>
  cell && way?.cell === cellAt(terrain.flood.scene, cell) ? way.wayIn : undefined;

/** Why the selected cell is wet or dry. The pass is named once the way in is known. */
export function explainCell(state: WorkspaceState, units: Units): string {
  const { height, terrain } = state;
  const { scene, index } = terrain.flood;
  const cell = cellAt(scene, state.cell ?? FIRST_CELL);
  const ground = scene.heights[cell];
  if (Number.isNaN(ground)) {
    return isFloodedAt(index, height, cell)
      ? 'No data here: it is taken for sea.'
      : 'No data here: it is neither land nor water, and it stops the water.';
  }
  const level = floodLevelOf(index, cell);
  const against = againstWater(ground, height, units);
  if (level === -Infinity)
    return `Flooded, ${ground > height ? 'though ' : ''}${against}: it is a source, and a source is always flooded.`;

  const fate = level <= height ? `Flooded, ${against}` : `Dry, ${ground <= height ? 'though ' : ''}${against}`;
  if (level === Infinity) {
    const cause =
      scene.sourceCells.length === 0 ? 'there is no source' : 'cells with no data cut it off from every source';
    return `${fate}: water can never reach it, as ${cause}.`;
  }
  const floods = `${fate}: it floods at ${units.height(level)}`;
  if (level === ground) return `${floods}, its own height.`;
  const way = wayInOf(state);
  if (!way) return `${floods}.`;
  const place = placeText(locationOf(scene, way.cells[way.passAt]));
  return `${floods}, ${way.passAt === 0 ? `when the water reaches the source at ${place}` : `over the pass at ${place}`}.`;
}
