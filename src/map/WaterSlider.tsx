import { useMemo, useRef, type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { addHeights, axisTicks, positionOf, roundHeightAt, type HeightAxis } from '../core/height-axis.js';
import { withMinus } from '../formats/numbers.js';
import { useViewport, widthInRems } from './use-viewport.js';
import './slider.css';

interface WaterSliderProps {
  axis: HeightAxis;
  height: number;
  /** That of the axis and of the height. */
  unitName?: string;
  onChange: (height: number) => void;
  /** A chart and its marks, on the same axis. It then serves as the track. */
  children?: ReactNode;
}

const UNITS_BY_KEY: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** Room for the longest label. */
const tickSpaceInRems = ({ low, high }: HeightAxis): number => (Math.max(-low, high) >= 10_000 ? 3.5 : 2.75);

/** Not a native range, whose value would be a place on the uneven scale rather than the height itself. */
export function WaterSlider(props: WaterSliderProps): ReactElement {
  const { axis, height, unitName = 'metres', onChange, children } = props;
  const track = useRef<HTMLDivElement>(null);
  const viewport = useViewport(track);
  const { width } = viewport;
  const ticks = useMemo(() => {
    const rems = widthInRems(viewport);
    return (rems > 0 ? axisTicks(axis, tickSpaceInRems(axis) / rems) : []).map((tick) => (
      <span key={tick} className="slider-tick fine-print" style={{ left: `${100 * positionOf(axis, tick)}%` }}>
        {withMinus(tick)}
      </span>
    ));
  }, [axis, viewport]);
  const position = positionOf(axis, height);

  function onPointer(event: PointerEvent<HTMLDivElement>): void {
    if (event.type === 'pointerdown' && event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    onChange(roundHeightAt(axis, (event.clientX - track.current!.getBoundingClientRect().left) / width));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Home') onChange(axis.low);
    else if (event.key === 'End') onChange(axis.high);
    else if (event.key in UNITS_BY_KEY) {
      const next = addHeights(height, (UNITS_BY_KEY[event.key] * axis.unit) / (event.shiftKey ? 10 : 1));
      onChange(Math.min(Math.max(next, Math.min(axis.low, height)), Math.max(axis.high, height)));
    } else return;
    event.preventDefault();
  }

  return (
    <div
      className={children ? 'slider charted' : 'slider'}
      role="slider"
      tabIndex={0}
      aria-label="Water height"
      aria-valuenow={height}
      aria-valuetext={`${height} ${unitName}`}
      aria-valuemin={Math.min(axis.low, height)}
      aria-valuemax={Math.max(axis.high, height)}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      <div ref={track} className="slider-track">
        <div className="slider-fill" style={{ scale: `${position} 1` }} />
        {children}
        <div className="slider-thumb" style={{ translate: `${position * width}px` }} />
      </div>
      {ticks}
    </div>
  );
}
