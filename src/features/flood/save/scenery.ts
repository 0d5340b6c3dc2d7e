import type { Flood } from '../../../core/flood-index.js';
import type { Framing } from '../../../core/framing.js';
import type { GridLocation } from '../../../core/grid.js';
import type { ReliefView } from '../../../core/relief-view.js';
import type { Viewport } from '../../../map/camera.js';
import type { Pen } from '../../../map/cell-marks.js';
import type { FloodOverlay } from '../../../map/flood/flood-overlay.js';
import type { Water } from '../../../map/flood/flood-pixels.js';

/** All that is in view but the water. */
export interface Scenery {
  flood: Flood;
  overlay: FloodOverlay;
  framing: Framing;
  /** Undefined on the flat map. */
  relief?: ReliefView;
  selected?: GridLocation;
}

/** Draws some scenery off the screen, with any water. Every call must give the same viewport. */
export interface SceneryPainter {
  paint: (pen: Pen, viewport: Viewport, water: Water) => void;
  dispose?: () => void;
}
