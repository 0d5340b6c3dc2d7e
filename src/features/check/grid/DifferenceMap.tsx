import { useCallback, useState, type ReactElement } from 'react';
import { FATES, type FloodComparison } from '../../../check/flood-difference.js';
import { centredOn, WHOLE_MAP } from '../../../core/framing.js';
import { cellAt, locationOf, type GridLocation } from '../../../core/grid.js';
import { countOf, metres } from '../../../formats/numbers.js';
import { drawCellLabels, drawGridLines } from '../../../map/cell-marks.js';
import { GRID, inTheme, useTheme } from '../../../map/grid-colors.js';
import { Legend } from '../../../map/Legend.js';
import type { LegendEntry } from '../../../map/legend.js';
import { MapView } from '../../../map/MapView.js';
import type { DrawMarks } from '../../../map/MarkLayer.js';
import { packHex } from '../../../map/palette.js';
import { paintCells, type PixelGrid } from '../../../map/pixel-grid.js';
import { useTerrain } from '../../../workspace/current.js';

const LOOKS = FATES.map(
  (fate) =>
    ({
      dry: { words: 'Dry in both', fill: GRID.plainLand, sign: '', ink: GRID.ink },
      flooded: { words: 'Flooded in both', fill: GRID.water, sign: '', ink: GRID.lightInk },
      missed: { words: 'Should be flooded', fill: '#ffb03a', sign: '−', ink: GRID.darkInk },
      extra: { words: 'Should be dry', fill: '#8e1140', sign: '+', ink: GRID.lightInk },
    })[fate],
);
const LEGEND = LOOKS.map(({ words, fill }): LegendEntry => ({ text: words, pattern: 'flat', colors: [fill] }));
const CELLS_ACROSS_A_CLOSE_UP = 16;
const sample = (view: PixelGrid): PixelGrid => view;

interface DifferenceMapProps {
  comparison?: FloodComparison;
  height: number;
  /** A newer comparison is on its way. */
  isOld: boolean;
}

function summaryOf({ missed, extra }: FloodComparison, height: number): string {
  const faults = [
    missed > 0 && `misses ${countOf(missed, 'cell')}`,
    extra > 0 && `floods ${countOf(extra, 'cell')} that should stay dry`,
  ];
  return `At ${metres(height)}, your flood ${faults.filter(Boolean).join(', and ') || 'is right in every cell'}.`;
}

/** A student's flood of the open terrain, against the right one. */
export function DifferenceMap({ comparison, height, isOld }: DifferenceMapProps): ReactElement {
  const { rows, cols } = useTerrain().flood.scene;
  const theme = useTheme();
  const [framing, setFraming] = useState(WHOLE_MAP);
  const [chosen, setChosen] = useState<GridLocation>();
  const { fates, parting } = comparison ?? {};
  const first = parting && locationOf({ rows, cols }, parting.cell);
  const paint = useCallback(
    (view: PixelGrid, pixels: Uint32Array) => {
      const colors = LOOKS.map(({ fill }) => packHex(inTheme(fill, theme)));
      paintCells(view, pixels, (cell) => (fates ? colors[fates[cell]] : 0));
    },
    [fates, theme],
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
    setFraming({
      ...centredOn({ rows, cols }, first!),
      zoom: Math.max(Math.max(rows, cols) / CELLS_ACROSS_A_CLOSE_UP, 1),
    });
  }
  return (
    <section className={`difference ${isOld ? 'old' : ''}`} aria-label="Differences">
      <div className="difference-words">
        <div role="status">
          <h3>{comparison && !isOld ? summaryOf(comparison, height) : 'Comparing…'}</h3>
          <p>{!isOld && parting?.caption}</p>
        </div>
        {first && Math.max(rows, cols) > CELLS_ACROSS_A_CLOSE_UP && (
          <button type="button" className="button" onClick={showFirst}>
            Zoom to that cell
          </button>
        )}
      </div>
      <MapView
        label="Map of the differences"
        shape={{ rows, cols, cellAspect: 1 }}
        framing={framing}
        onFrame={setFraming}
        sample={sample}
        paint={paint}
        drawMarks={drawMarks}
        selected={chosen ?? first}
        onSelect={setChosen}
        nameOf={({ row, col }) => `row ${row}, column ${col}`}
        describe={(at) => (fates ? LOOKS[fates[cellAt({ rows, cols }, at)]].words : '')}
        hint="Point at a cell to read it."
        legend={<Legend entries={LEGEND} />}
      />
    </section>
  );
}
