import { curveStepAfter, line } from 'd3-shape';
import { memo, useState, type MouseEvent, type ReactElement } from 'react';
import { islandsAt, landAt } from '../../../core/curve.js';
import { smallRise } from '../../../core/curve-chart.js';
import { axisTicks, positionOf, roundHeightAt } from '../../../core/height-axis.js';
import { countOf, metres, roughMetres, withMinus } from '../../../formats/numbers.js';
import { useOpen, useWorkspace, useTerrain } from '../../../workspace/current.js';
import type { OpenTerrain } from '../../../workspace/state.js';

const SNAP_PIXELS = 7;
/** Of the drawing. It is large so that its thousands of points can be whole numbers, which are quick to write out. */
const SIDE = 10_000;
const percent = (fraction: number): string => `${100 * fraction}%`;

/** Land and islands against water height, on the slider's own axis. The slider is its keyboard. */
export function Curve(): ReactElement {
  const workspace = useWorkspace();
  const { flood, chart } = useTerrain();
  const { axis, tippingPoints } = chart;
  const height = useOpen((state) => state.height);
  const [hovered, setHovered] = useState<number>();

  function heightUnder(event: MouseEvent): number {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const position = (event.clientX - left) / width;
    const near = tippingPoints.find(
      (point) => Math.abs(positionOf(axis, point.height) - position) * width <= SNAP_PIXELS,
    );
    return near?.height ?? roundHeightAt(axis, position);
  }

  const at = percent(positionOf(axis, hovered ?? 0));
  const tipping = tippingPoints.find((point) => point.height === hovered);
  return (
    <div
      className="curve"
      role="img"
      aria-label="Land and islands against water height"
      onPointerMove={(event) => event.pointerType !== 'touch' && setHovered(heightUnder(event))}
      onPointerLeave={() => setHovered(undefined)}
      onClick={(event) => workspace.setHeight(heightUnder(event))}
    >
      <CurveLines />
      <div className="curve-cursor" style={{ translate: percent(positionOf(axis, height)) }} />
      {hovered !== undefined && (
        <>
          <div className="curve-cursor hover" style={{ translate: at }} />
          <p className="curve-reading" style={{ left: at, translate: `-${at}` }}>
            {roughMetres(hovered)}: {countOf(landAt(flood.index, hovered), 'cell')} of land,{' '}
            {countOf(islandsAt(flood.index, hovered), 'island')}
            {tipping && `. Tipping point: the last ${metres(smallRise(axis))} takes ${countOf(tipping.lost, 'cell')}.`}
          </p>
        </>
      )}
    </div>
  );
}

const mostLandOf = ({ flood }: OpenTerrain): number => flood.index.landByStep[0] || 1;
const mostIslandsOf = ({ flood, chart }: OpenTerrain): number =>
  Math.max(...chart.steps.map((step) => flood.index.islandsByStep[step]), 1);

/** Each line's range, which is also its key. One number alone would pass for the count at the water's height. */
export function CurveScale(): ReactElement {
  const terrain = useTerrain();
  return (
    <ul className="curve-scale" aria-label="The curve’s scale">
      <li>0–{countOf(mostLandOf(terrain), 'cell')}</li>
      <li>0–{countOf(mostIslandsOf(terrain), 'island')}</li>
    </ul>
  );
}

/** For a curve that does not stand on the slider. */
export function CurveTicks(): ReactElement {
  const { axis } = useTerrain().chart;
  return (
    <div className="curve-ticks" aria-hidden>
      {axisTicks(axis, 0.2).map((tick) => (
        <span key={tick} className="slider-tick" style={{ left: percent(positionOf(axis, tick)) }}>
          {withMinus(tick)}
        </span>
      ))}
    </div>
  );
}

const CurveLines = memo(function CurveLines(): ReactElement {
  const terrain = useTerrain();
  const { flood, chart } = terrain;
  const { levelByStep, landByStep, islandsByStep } = flood.index;
  const { axis, steps, tippingPoints } = chart;
  const [mostLand, mostIslands] = [mostLandOf(terrain), mostIslandsOf(terrain)];
  const xs = steps.map((step) => SIDE * positionOf(axis, levelByStep[step]));
  const lineOf = (byStep: Int32Array, most: number): string =>
    line<number>(
      (_, at) => xs[at],
      (step) => SIDE * (1 - byStep[step] / most),
    )
      .curve(curveStepAfter)
      .digits(0)(steps) + `H${SIDE}`;
  const land = lineOf(landByStep, mostLand);
  return (
    <>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none">
        <path className="curve-land" d={`${land}V${SIDE}H0Z`} />
        <path className="curve-islands" d={lineOf(islandsByStep, mostIslands)} />
        <path className="curve-land-edge" d={land} />
      </svg>
      {tippingPoints.map(({ height }) => (
        <span
          key={height}
          className="curve-tipping"
          style={{ left: percent(positionOf(axis, height)), top: percent(1 - landAt(flood.index, height) / mostLand) }}
        />
      ))}
    </>
  );
});
