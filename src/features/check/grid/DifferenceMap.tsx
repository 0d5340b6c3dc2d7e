import { LocateFixed } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { FATES, type FloodComparison } from '../../../check/flood-difference.js';
import { closeUpOf, WHOLE_MAP } from '../../../core/framing.js';
import { cellAt, locationOf, type GridLocation } from '../../../core/grid.js';
import { countOf, metres } from '../../../formats/numbers.js';
import { drawCellLabels, drawGridLines } from '../../../map/cell-marks.js';
import { sampleFlood, type FloodSamples } from '../../../map/flood/flood-samples.js';
import { GRID, inTheme, useTheme } from '../../../map/grid-colors.js';
import { Legend } from '../../../map/Legend.js';
import type { LegendEntry } from '../../../map/legend.js';
import { MapView } from '../../../map/MapView.js';
import { MarkLayer, type DrawMarks } from '../../../map/MarkLayer.js';
import { PixelLayer } from '../../../map/PixelLayer.js';
import { channelsOf, FLAT_SHADE, shaded, SHADES } from '../../../map/palette.js';
import { columnsOnMap, type PixelGrid } from '../../../map/pixel-grid.js';
import { IconButton } from '../../../ui/IconButton.js';
import { useTerrain } from '../../../workspace/current.js';

const LOOK_BY_FATE = {
  dry: { words: 'Dry in both', fill: GRID.plainLand, sign: '', ink: GRID.ink },
  flooded: { words: 'Flooded in both', fill: GRID.water, sign: '', ink: GRID.lightInk },
  missed: { words: 'Should be flooded', fill: '#ffb03a', sign: '−', ink: GRID.darkInk },
  extra: { words: 'Should be dry', fill: '#8e1140', sign: '+', ink: GRID.lightInk },
};
const LOOKS = FATES.map((fate) => LOOK_BY_FATE[fate]);
const LEGEND = LOOKS.map(({ words, fill }): LegendEntry => ({ text: words, pattern: 'flat', colors: [fill] }));
const CELLS_ACROSS_A_CLOSE_UP = 16;
/** The ground before there is anything to compare. */
const BARE = { light: '#dfe3e8', dark: '#2b3747' };
const RELIEF = 0.3;
/** A small terrain is read cell by cell, and relief would only blur its colours. */
const LEAST_CELLS_IN_RELIEF = 10_000;

interface DifferenceMapProps {
  /** The comparison, or why there is none. */
  answer?: FloodComparison | string;
  /** The water height that the answer is for. */
  height: number;
  /** The code is flooding at this other height. Its last flood stays on the map, and no verdict is given. */
  runningAt?: number;
}

function summaryOf({ missed, extra }: FloodComparison, height: number): string {
  const faults = [
    missed > 0 && `misses ${countOf(missed, 'cell')}`,
    extra > 0 && `${missed > 0 ? 'floods' : 'covers'} ${countOf(extra, 'cell')} that should stay dry`,
  ];
  return `At ${metres(height)}, your flood ${faults.filter(Boolean).join(', and ') || 'is right in every cell'}.`;
}

function Words({ answer, height, runningAt }: DifferenceMapProps): ReactElement {
  if (runningAt !== undefined) {
    return (
      <div role="status">
        <h3>Running your code at {metres(runningAt)}…</h3>
        <p>{typeof answer === 'object' && `The map shows its flood at ${metres(height)}.`}</p>
      </div>
    );
  }
  return typeof answer === 'string' ? (
    <p role="alert" className="callout bad">
      {answer}
    </p>
  ) : (
    <div role="status">
      <h3>{answer ? summaryOf(answer, height) : 'Comparing…'}</h3>
      <p>{answer?.parting?.caption}</p>
    </div>
  );
}

/** A student's flood of the open terrain, against the right one. */
export function DifferenceMap({ answer, height, runningAt }: DifferenceMapProps): ReactElement {
  const { flood } = useTerrain();
  const { rows, cols } = flood.scene;
  const theme = useTheme();
  const [framing, setFraming] = useState(WHOLE_MAP);
  const [chosen, setChosen] = useState<GridLocation>();
  const { fates, parting } = typeof answer === 'object' ? answer : {};
  const first = parting && locationOf({ rows, cols }, parting.cell);
  const sample = useCallback((view: PixelGrid, old?: FloodSamples) => sampleFlood(flood, view, old), [flood]);
  const paint = useCallback(
    ({ grid, cellByPixel, lookByPixel }: FloodSamples, pixels: Uint32Array) => {
      const fills = [...LOOKS.map(({ fill }) => inTheme(fill, theme)), BARE[theme]];
      const colors = shaded(fills.map(channelsOf), rows * cols < LEAST_CELLS_IN_RELIEF ? 0 : RELIEF, BARE[theme]);
      const [firstX, endX] = columnsOnMap(grid);
      pixels.fill(0);
      grid.rowByY.forEach((row, y) => {
        for (let pixel = y * grid.width + firstX; row >= 0 && pixel < y * grid.width + endX; pixel++) {
          const fate = fates ? fates[cellByPixel[pixel]] : LOOKS.length;
          // The first shade is the shoreline's, which this map does not draw.
          pixels[pixel] = colors[fate * SHADES + (lookByPixel[pixel] % SHADES || FLAT_SHADE)];
        }
      });
    },
    [fates, theme, rows, cols],
  );
  const drawMarks = useCallback<DrawMarks>(
    (pen, camera) => {
      if (!fates) return;
      drawGridLines(pen, camera);
      drawCellLabels(pen, camera, (cell) => ({
        text: LOOKS[fates[cell]].sign,
        color: inTheme(LOOKS[fates[cell]].ink, theme),
      }));
    },
    [fates, theme],
  );
  function showFirst(): void {
    setChosen(undefined);
    setFraming(closeUpOf(flood.scene, first!, CELLS_ACROSS_A_CLOSE_UP));
  }
  return (
    <section className="difference" aria-label="Differences">
      <div className="spread difference-words">
        <Words answer={answer} height={height} runningAt={runningAt} />
        {first && Math.max(rows, cols) > CELLS_ACROSS_A_CLOSE_UP && (
          <IconButton label="Zoom to that cell" icon={LocateFixed} className="" onClick={showFirst} />
        )}
      </div>
      <MapView
        label="Map of the differences"
        shape={{ rows, cols, cellAspect: 1 }}
        framing={framing}
        onFrame={setFraming}
        selected={chosen ?? first}
        onSelect={setChosen}
        nameOf={({ row, col }) => `row ${row}, column ${col}`}
        describe={(at) => (fates ? LOOKS[fates[cellAt({ rows, cols }, at)]].words : '')}
        hint="Point at a cell to read it."
        legend={<Legend entries={LEGEND} />}
      >
        {(camera) => (
          <>
            <PixelLayer camera={camera} sample={sample} paint={paint} />
            <MarkLayer camera={camera} draw={drawMarks} />
          </>
        )}
      </MapView>
    </section>
  );
}
