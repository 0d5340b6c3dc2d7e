import { Maximize, Minus, Plus } from 'lucide-react';
import { useId, type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { EAST, NORTH, SOUTH, WEST, type Direction } from '../core/grid.js';
import { IconButton } from '../ui/IconButton.js';
import type { Bleed } from './camera.js';
import './map.css';

/** What a map's keys and buttons do. */
export interface MapControls {
  arrow: (direction: Direction) => void;
  shiftArrow: (direction: Direction) => void;
  /** Space too. */
  enter: () => void;
  zoomBy: (factor: number) => void;
  fit: () => void;
}

/** Any other prop goes to the surface, which holds the map's layers and takes the pointer. */
interface MapFrameProps extends ComponentProps<'div'> {
  bleed: Bleed;
  controls: MapControls;
  /** Names the keys, while the map has the keyboard's focus. */
  keys: string;
  /** Laid over the map, so that nothing moves for it. */
  floating: ReactNode;
  readout: string;
  besideReadout: ReactNode;
}

const DIRECTION_BY_KEY: Record<string, Direction> = {
  ArrowUp: NORTH,
  ArrowRight: EAST,
  ArrowDown: SOUTH,
  ArrowLeft: WEST,
};
const ZOOM_BY_KEY: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, _: 0.5 };

/** All that the flat map and the 3D one have in common. */
export function MapFrame(props: MapFrameProps): ReactElement {
  const { bleed, controls, keys, floating, readout, besideReadout, className = '', style, ...surface } = props;
  const keysId = useId();

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in DIRECTION_BY_KEY) controls[event.shiftKey ? 'shiftArrow' : 'arrow'](DIRECTION_BY_KEY[key]);
    else if (key in ZOOM_BY_KEY) controls.zoomBy(ZOOM_BY_KEY[key]);
    else if (key === '0') controls.fit();
    else if (key === 'Enter' || key === ' ') controls.enter();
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
          {...surface}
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
          {readout}
        </output>
        {besideReadout}
      </div>
    </div>
  );
}
