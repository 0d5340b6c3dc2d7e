import type { Changes } from '../core/edits.js';
import type { FloodIndex } from '../core/flood-index.js';
import { WHOLE_MAP, type Framing } from '../core/framing.js';
import type { GridLocation } from '../core/grid.js';
import type { Hills } from '../core/hills.js';
import type { Island } from '../core/land-and-water.js';
import type { ReliefView } from '../core/relief-view.js';
import type { SourceRule } from '../core/terrain.js';
import type { WayIn } from '../core/way-in.js';
import type { Layer } from '../formats/link/share-link.js';
import type { ReadOptions } from '../formats/terrain-file.js';
import type { TerrainDocument } from './document.js';
import type { FloodedTerrain } from './worker/engine.js';

/** The flood on the screen, and all that is known of it. A change to the terrain replaces the whole. */
export interface OpenTerrain extends FloodedTerrain {
  /** How the file was read for this flood, and what it takes in. The document is ahead until the worker answers. */
  reading: ReadOptions;
  changes: Changes;
  /** The flood before the last edit, undo or redo, to tell its effect. */
  before?: { index: FloodIndex; editCount: number };
}

/** Answers from the worker. Each says what it is about, so that a late one is never shown for something else. */
export interface Findings {
  way?: { cell: number; wayIn: WayIn | undefined };
  island?: Island & { cell: number; step: number };
  hills?: Hills;
  /** The cells that a stroke dries or floods, while it is drawn and until its flood has come. */
  sketch?: { height: number; changeByCell: Uint8Array };
}

/** What the user has set for the open terrain. A link carries these. */
export interface Inputs {
  height: number;
  future: number;
  /** Until one is chosen, the results are for (0, 0), as in the course's driver. */
  cell: GridLocation | undefined;
  sourceRule: SourceRule;
  framing: Framing;
  layers: Layer[];
  /** Without one, the map is flat. */
  relief?: ReliefView;
}

export interface WorkspaceState extends Inputs {
  document: TerrainDocument;
  terrain: OpenTerrain;
  findings: Findings;
  isPlaying: boolean;
  /** The worker has failed again and again, so the flood on the screen lacks the latest changes. */
  isStuck: boolean;
}

export const FIRST_CELL: GridLocation = { row: 0, col: 0 };

export const DRIVER_INPUTS: Inputs = {
  height: 0,
  future: 0,
  cell: undefined,
  sourceRule: 'always',
  framing: WHOLE_MAP,
  layers: [],
};

export function inputsOf<From extends Partial<Inputs>>(from: From): Pick<From, keyof Inputs> {
  const { height, future, cell, sourceRule, framing, layers, relief } = from;
  return { height, future, cell, sourceRule, framing, layers, relief };
}

export function changesOf({ document, sourceRule }: Pick<WorkspaceState, 'document' | 'sourceRule'>): Changes {
  return { edits: document.edits, noDataIsSea: document.noDataIsSea, sourceRule };
}

/** Whether the flood on the screen, and so the worker's, takes in all that the user has asked for. */
export function isFloodCurrent({ terrain: { reading, changes }, document, sourceRule }: WorkspaceState): boolean {
  return (
    reading === document.reading &&
    changes.edits === document.edits &&
    changes.noDataIsSea === document.noDataIsSea &&
    changes.sourceRule === sourceRule
  );
}
