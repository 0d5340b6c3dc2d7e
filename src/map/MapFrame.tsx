import { Maximize, Minus, Plus } from 'lucide-react';
import { useId, type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { adjacent, isInside, type Direction, type GridLocation, type GridSize } from '../core/grid.js';
import { IconButton } from '../ui/IconButton.js';
import { FIRST_CELL } from '../workspace/state.js';
import type { Bleed } from './camera.js';
import './map.css';

/** What a map's keys and buttons do. */
export interface MapControls {
  /** An arrow key has chosen this cell. */
  moveCursor: (cell: GridLocation) => void;
  /** With one step in the arrow's direction. */
  shiftArrow: (step: GridLocation) => void;
  /** Space too. */
  enter: (cursor: GridLocation) => void;
  zoomBy: (factor: number) => void;
  fit: () => void;
}

/** What the line under a map says. */
export interface MapReadout {
  /** The keyboard's cursor too: the arrow keys select the next cell. */
  selected: GridLocation | undefined;
  /** "(x, y)", unless a view names its cells otherwise. */
  nameOf?: (cell: GridLocation) => string;
  /** What follows a cell's name. */
  describe: (cell: GridLocation) => string;
  /** Shown until there is a cell to describe. */
  hint: string;
  legend?: ReactNode;
}

/** Any other prop goes to the surface, which holds the map's layers and takes the pointer. */
interface MapFrameProps extends ComponentProps<'div'> {
  size: GridSize;
  /** The compass bearing that is up on the screen. */
  facing?: number;
  bleed: Bleed;
  controls: MapControls;
  /** Names the keys, while the map has the keyboard's focus. */
  keys: string;
  /** Laid over the map, so that nothing moves for it. */
  floating: ReactNode;
  readout: MapReadout;
  hovered: GridLocation | undefined;
}

const CLOCKWISE_ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const ZOOM_BY_KEY: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, _: 0.5 };
const asXY = ({ row, col }: GridLocation): string => `(${col}, ${row})`;

/** All that the flat map and the 3D one have in common. */
export function MapFrame(props: MapFrameProps): ReactElement {
  const { size, facing = 0, bleed, controls, keys, floating, readout, hovered, className = '', style, ...div } = props;
  const { selected, nameOf = asXY, describe, hint, legend } = readout;
  const cursor = selected ?? FIRST_CELL;
  const described = hovered ?? selected;
  const keysId = useId();

  function onArrow(degrees: Direction, isShifted: boolean): void {
    if (isShifted) return controls.shiftArrow(adjacent(FIRST_CELL, degrees));
    const next = adjacent(cursor, degrees + 90 * Math.round(facing / 90));
    controls.moveCursor(isInside(size, next) ? next : cursor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (CLOCKWISE_ARROWS.includes(key)) onArrow(90 * CLOCKWISE_ARROWS.indexOf(key), event.shiftKey);
    else if (key in ZOOM_BY_KEY) controls.zoomBy(ZOOM_BY_KEY[key]);
    else if (key === '0') controls.fit();
    else if (key === 'Enter' || key === ' ') controls.enter(cursor);
    else return;
    event.preventDefault();
  }

  const bleedStyle = { '--bleed-top': `${bleed.top}px`, '--bleed-bottom': `${bleed.bottom}px` };
  return (
    <div className={`map ${className}`}>
      <div className="map-frame">
        <div
          className="map-surface"
          style={{ ...bleedStyle, ...style }}
          role="application"
          aria-describedby={keysId}
          tabIndex={0}
          onKeyDown={onKeyDown}
          {...div}
        />
        {floating}
        <p id={keysId} className="map-keys floating">
          {keys} + and − zoom, 0 fits.
        </p>
        <div className="map-zoom floating" role="group" aria-label="Zoom">
          <IconButton label="Zoom in" icon={Plus} onClick={() => controls.zoomBy(2)} />
          <IconButton label="Zoom out" icon={Minus} onClick={() => controls.zoomBy(0.5)} />
          <IconButton label="Fit to window" icon={Maximize} onClick={controls.fit} />
        </div>
      </div>
      <div className="map-footer row">
        <output className="map-readout" aria-label="Cell under pointer" aria-live="off">
          {described ? `${nameOf(described)} · ${describe(described)}` : hint}
        </output>
        {legend}
      </div>
    </div>
  );
}
