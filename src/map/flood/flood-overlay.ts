import type { LiveEdit } from '../../core/edits.js';
import type { WayIn } from '../../core/way-in.js';
import type { Units } from '../../formats/units.js';
import type { Geography } from '../../geo/geography.js';
import type { Camera } from '../camera.js';
import { drawGridLines, type Pen } from '../cell-marks.js';
import { drawEdits, drawSeaEdge, drawSources, drawWayIn } from './flood-marks.js';
import type { TownAtRisk } from '../town-marks.js';

/** All that lies over the flood and does not change with the water height. */
export interface FloodOverlay {
  /** Left out where they would only distract. */
  sources?: Int32Array | 'edge';
  edits: LiveEdit[];
  wayIn?: WayIn;
  geography?: Geography;
  towns?: TownAtRisk[];
  units: Units;
}

/** The towns and the scale bar are drawn apart, as they keep clear of the controls. */
export function drawOverlay(pen: Pen, camera: Camera, { sources, edits, wayIn }: FloodOverlay): void {
  drawGridLines(pen, camera);
  drawEdits(pen, camera, edits);
  if (sources === 'edge') drawSeaEdge(pen, camera);
  if (wayIn) drawWayIn(pen, camera, wayIn);
  if (sources && sources !== 'edge') drawSources(pen, camera, sources);
}
