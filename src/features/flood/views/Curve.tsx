import { memo, useState, type MouseEvent, type ReactElement } from 'react';
import { landAt } from '../../../core/curve.js';
import { smallRise } from '../../../core/curve-chart.js';
import { positionOf, roundHeightAt } from '../../../core/height-axis.js';
import { countOf } from '../../../formats/numbers.js';
import { axisIn } from '../../../formats/units.js';
import { useOpen, useWorkspace, useTerrain } from '../../../workspace/current.js';
import type { OpenTerrain } from '../../../workspace/state.js';
import { useUnits } from '../units.js';
import { CHART_BOX, landArea, landLine, mostLandOf, stepLine } from './curve-paths.js';
import { landAndIslands } from './headline-words.js';
import { TippingJumps } from './TippingJumps.js';
import './curve.css';

const SNAP_PIXELS = 7;
const percent = (fraction: number): string => `${100 * fraction}%`;

/** Land and islands against water height, on the slider's own axis. The slider is its keyboard. */
export default function Curve(): ReactElement {
  const workspace = useWorkspace();
  const units = useUnits();
  const terrain = useTerrain();
  const { axis, tippingPoints } = terrain.chart;
  const height = useOpen((state) => state.height);
  const [hovered, setHovered] = useState<number>();

  function heightUnder(event: MouseEvent): number {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const position = (event.clientX - left) / width;
    const near = tippingPoints.find(
      (point) => Math.abs(positionOf(axis, point.height) - position) * width <= SNAP_PIXELS,
    );
    return near?.height ?? units.toMetres(roundHeightAt(axisIn(units, axis), position));
  }

  const at = percent(positionOf(axis, hovered ?? 0));
  const tipping = tippingPoints.find((point) => point.height === hovered);
  return (
    <>
      <div className="curve-key row fine-print">
        <CurveScale />
        <TippingJumps />
      </div>
      <div
        className="curve"
        role="img"
        aria-label="Land and islands against water height"
        onPointerMove={(event) => event.pointerType !== 'touch' && setHovered(heightUnder(event))}
        onPointerLeave={() => setHovered(undefined)}
        onClick={(event) => workspace.setHeight(heightUnder(event))}
      >
        <CurveLines />
        <div className="curve-cursors">
          <div style={{ translate: percent(positionOf(axis, height)) }} />
          {hovered !== undefined && <div className="hover" style={{ translate: at }} />}
        </div>
        {hovered !== undefined && (
          <p className="curve-reading" style={{ left: at, translate: `-${at}` }}>
            {units.height(hovered)}: {landAndIslands(terrain, hovered)}
            {tipping &&
              `. Tipping point: a rise of ${units.height(smallRise(axis))} takes ${countOf(tipping.lost, 'cell')}.`}
          </p>
        )}
      </div>
    </>
  );
}

const mostIslandsOf = ({ flood, chart }: OpenTerrain): number =>
  Math.max(...chart.steps.map((step) => flood.index.islandsByStep[step]), 1);

/** Each line's range, which is also its key. One number alone would pass for the count at the water's height. */
const CurveScale = memo(function CurveScale(): ReactElement {
  const terrain = useTerrain();
  return (
    <ul className="curve-scale row" aria-label="The curve’s scale">
      <li>0–{countOf(mostLandOf(terrain), 'cell')} of land</li>
      <li>0–{countOf(mostIslandsOf(terrain), 'island')}</li>
    </ul>
  );
});

const CurveLines = memo(function CurveLines(): ReactElement {
  const terrain = useTerrain();
  const { index } = terrain.flood;
  const { axis, tippingPoints } = terrain.chart;
  return (
    <>
      <svg className="stretched" viewBox={CHART_BOX} preserveAspectRatio="none">
        <path className="curve-land" d={landArea(terrain)} />
        <path className="curve-islands" d={stepLine(terrain, index.islandsByStep, mostIslandsOf(terrain))} />
        <path className="curve-land-edge" d={landLine(terrain)} />
      </svg>
      {tippingPoints.map(({ height }) => (
        <span
          key={height}
          className="curve-tipping"
          style={{
            left: percent(positionOf(axis, height)),
            top: percent(1 - landAt(index, height) / mostLandOf(terrain)),
          }}
        />
      ))}
    </>
  );
});
