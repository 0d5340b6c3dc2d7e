import { useCallback, useMemo, useRef, type ReactElement } from 'react';
import { cellAt, type GridLocation } from '../../../core/grid.js';
import { describeFault } from '../../../formats/holes/report.js';
import { drawGridLines } from '../../../map/cell-marks.js';
import { drawHoleNumbers, drawPins, HOLES_LEGEND, paintHoles, pinsOf } from './hole-map.js';
import type { PixelGrid } from '../../../map/pixel-grid.js';
import { shownGrid, useHoles, type Tool } from '../state.js';
import { Announcer } from '../../../ui/Announcer.js';
import { GridBox } from '../../../map/GridBox.js';
import { Legend } from '../../../map/Legend.js';
import { MapView } from '../../../map/MapView.js';
import { MarkLayer, type DrawMarks } from '../../../map/MarkLayer.js';
import { PixelLayer } from '../../../map/PixelLayer.js';
import { brush } from '../actions.js';
import { useTheme } from '../../../map/grid-colors.js';
import { useMedia } from '../../../ui/use-media.js';
import { useFingerBrush } from './use-finger-brush.js';

const HINT_BY_TOOL: Record<Tool, string> = {
  solid: 'Drag across a hole to wall it in two. Scroll to zoom.',
  space: 'Drag over the solid to dig a hole. Scroll to zoom.',
  move: 'Drag to move the grid. Scroll to zoom.',
};

const TOUCH_HINT_BY_TOOL: Record<Tool, string> = {
  solid: 'Tap to fill a cell, or hold and drag for a wall.',
  space: 'Tap to dig a cell, or hold and drag for more.',
  move: 'Pinch to zoom, then drag to move the grid.',
};

/** A cell's colour is one look-up, so there is nothing to keep for each pixel. */
const sample = (view: PixelGrid): PixelGrid => view;

export function HolesMap(): ReactElement {
  const grid = useHoles(shownGrid);
  const { survey, tool, framing, selected } = useHoles();
  const { rows, cols } = grid;
  const theme = useTheme();
  const isTouch = useMedia('(pointer: coarse)');
  const box = useRef<HTMLDivElement>(null);
  const fingerBrush = useFingerBrush(box, tool === 'move' ? undefined : brush);

  const pins = useMemo(() => pinsOf({ rows, cols }, survey?.breaches ?? []), [rows, cols, survey]);
  const paint = useCallback(
    (view: PixelGrid, pixels: Uint32Array) => paintHoles(view, pixels, grid, survey, theme),
    [grid, survey, theme],
  );
  const drawMarks = useCallback<DrawMarks>(
    (pen, camera) => {
      drawGridLines(pen, camera);
      if (survey) drawHoleNumbers(pen, camera, grid, survey);
      drawPins(pen, camera, pins);
    },
    [grid, survey, pins],
  );

  function describe(location: GridLocation): string {
    const cell = cellAt(grid, location);
    if (!grid.isSpace[cell]) return 'solid';
    const hole = survey?.regionByCell[cell];
    const faults = pins.objectAt(location)?.faults.map(({ assumption, place }) => describeFault(assumption, place));
    return [hole ? `hole ${hole}` : 'space', ...new Set(faults)].join(' · ');
  }

  return (
    <GridBox ref={box} size={grid} zoom={framing.zoom} className={fingerBrush && 'holes-drawing'}>
      <MapView
        label="Hole grid"
        view="holes"
        shape={{ rows, cols, cellAspect: 1 }}
        framing={framing}
        onFrame={(framing) => useHoles.setState({ framing })}
        selected={selected}
        onSelect={(selected) => useHoles.setState({ selected })}
        describe={describe}
        hint={(isTouch ? TOUCH_HINT_BY_TOOL : HINT_BY_TOOL)[tool]}
        brush={fingerBrush}
        legend={<Legend entries={HOLES_LEGEND} />}
      >
        {(camera) => (
          <>
            <PixelLayer camera={camera} sample={sample} paint={paint} />
            <MarkLayer camera={camera} draw={drawMarks} />
          </>
        )}
      </MapView>
      <Announcer text={selected ? `Column ${selected.col}, row ${selected.row}: ${describe(selected)}.` : ''} />
    </GridBox>
  );
}
