import { area, curveStepAfter } from 'd3-shape';
import { useMemo, type ReactElement } from 'react';
import { stepAt } from '../../../core/curve.js';
import { positionOf } from '../../../core/height-axis.js';
import type { WayIn } from '../../../core/way-in.js';
import { countOf } from '../../../formats/numbers.js';
import { useUnits } from '../units.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';

const MOST_BARS = 360;
/** Of the picture's height, kept free above the highest cell and filled below the lowest. */
const MARGIN = 0.15;

/** The ground along the water's way in, side on, with the water as far as it has come. Heights are on the slider's scale. */
export function Profile({ way }: { way: WayIn }): ReactElement {
  const { flood, chart } = useTerrain();
  const height = useOpen((state) => state.height);
  const units = useUnits();

  const profile = useMemo(() => {
    const { cells } = way;
    const count = Math.min(cells.length, MOST_BARS);
    // Each bar is the highest of its cells, so that no pass is lost.
    const bars = new Array<number>(count).fill(0);
    const barOf = (at: number): number => Math.floor((at * count) / cells.length);
    cells.forEach(
      (cell, at) => (bars[barOf(at)] = Math.max(bars[barOf(at)], positionOf(chart.axis, flood.scene.heights[cell]))),
    );
    const [low, high] = [Math.min(...bars), Math.max(...bars)];
    const yOf = (position: number): number =>
      Math.min(Math.max(MARGIN + ((1 - 2 * MARGIN) * (high - position)) / (high - low || 0.1), 0), 1);
    const ground = area<number>((_, bar) => bar / count, 1, yOf)
      .curve(curveStepAfter)
      .digits(4)([...bars, bars[count - 1]])!;
    return {
      ground,
      yOf,
      pass: way.passAt < 0 ? undefined : { x: (barOf(way.passAt) + 0.5) / count, y: yOf(bars[barOf(way.passAt)]) },
    };
  }, [way, flood, chart]);

  const { cells, passAt } = way;
  const step = stepAt(flood.index, height);
  const firstDry = cells.findIndex((cell) => flood.index.stepByCell[cell] > step);
  const waterY = profile.yOf(positionOf(chart.axis, height));
  const highest = passAt < 0 ? '' : `, highest ${units.height(flood.scene.heights[cells[passAt]])}`;
  return (
    <figure>
      <div className="profile" role="img" aria-label="Height profile along the water’s way in">
        <div
          className="profile-water"
          style={{ scale: `${firstDry < 0 ? 1 : firstDry / cells.length} ${1 - waterY}` }}
        />
        <svg className="stretched" viewBox="0 0 1 1" preserveAspectRatio="none">
          <path className="profile-ground" d={profile.ground} />
        </svg>
        <div
          className="profile-level"
          style={{ translate: `0 ${4 * waterY}rem`, opacity: Number(waterY > 0 && waterY < 1) }}
        />
        {profile.pass && (
          <span
            className="profile-pass"
            style={{ left: `${100 * profile.pass.x}%`, top: `${100 * profile.pass.y}%` }}
          />
        )}
      </div>
      <figcaption className="note profile-caption">
        <span>Source</span>
        <span>
          Way in: {countOf(cells.length, 'cell')}
          {highest}
        </span>
        <span>Here</span>
      </figcaption>
    </figure>
  );
}
