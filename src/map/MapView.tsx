import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { centredOn, isChosen, WHOLE_MAP, type Framing } from '../core/framing.js';
import { adjacent, EAST, isInside, NORTH, SOUTH, WEST, type Direction, type GridLocation } from '../core/grid.js';
import {
  cameraFor,
  centreOf,
  clampFraming,
  coveringFraming,
  isInView,
  outlineOf,
  withBleed,
  type Camera,
  type MapShape,
} from './camera.js';
import { MarkLayer, type DrawMarks } from './MarkLayer.js';
import { PixelLayer, type Painter } from './PixelLayer.js';
import { useBleed } from './use-bleed.js';
import { usePointer, type Brush } from './use-pointer.js';
import { useViewport } from './use-viewport.js';
import { useZoomGestures } from './use-zoom-gestures.js';
import { ZoomButtons } from './ZoomButtons.js';
import type { View } from '../formats/link/share-link.js';
import './map.css';

interface MapViewProps<Samples> extends Painter<Samples> {
  label: string;
  /** Names a map whose size another view needs. */
  view?: View;
  shape: MapShape;
  framing: Framing;
  onFrame: (framing: Framing) => void;
  /** The map is drawn all over its frame, though it is fitted to the part that no control floats on. */
  bleeds?: boolean;
  /** Until the user frames it, the map fills its frame, and is cropped to do so. */
  covers?: boolean;
  drawMarks: DrawMarks;
  /** The keyboard's cursor too: the arrow keys select the next cell. */
  selected: GridLocation | undefined;
  onSelect: (cell: GridLocation) => void;
  /** Enter or Space on the selected cell, when there is no brush. */
  onActivate?: (cell: GridLocation) => void;
  /** "(x, y)", unless a view names its cells otherwise. */
  nameOf?: (cell: GridLocation) => string;
  /** What follows a cell's name under the map. */
  describe: (cell: GridLocation) => string;
  /** Shown under the map until there is a cell to describe. */
  hint: string;
  /** With one, dragging draws, and so does Enter or Space. */
  brush?: Brush;
  legend?: ReactNode;
  /** A line of news, laid over the top of the map so that nothing moves for it. */
  note?: ReactNode;
  /** More layers over the map. */
  children?: (camera: Camera) => ReactNode;
  /** Layers that keep out of the bleed, where a control might cover them. */
  labels?: (camera: Camera) => ReactNode;
}

const DIRECTION_BY_KEY: Record<string, Direction> = {
  ArrowUp: NORTH,
  ArrowRight: EAST,
  ArrowDown: SOUTH,
  ArrowLeft: WEST,
};
const ZOOM_BY_KEY: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, _: 0.5 };
const PAN_PIXELS = 80;
const asXY = ({ row, col }: GridLocation): string => `(${col}, ${row})`;

/** The map that every view shares: zoom, pan, hover, selection and drawing, by mouse, touch and keyboard. */
export function MapView<Samples>(props: MapViewProps<Samples>): ReactElement {
  const { label, framing, onFrame, selected, onSelect, brush, covers } = props;
  const { rows, cols, cellAspect } = props.shape;
  const shape = useMemo(() => ({ rows, cols, cellAspect }), [rows, cols, cellAspect]);
  const surface = useRef<HTMLDivElement>(null);
  const viewport = useViewport(surface, props.view);
  const { bleed, bleedStyle } = useBleed(surface, props.bleeds);
  const isCovering = covers && !isChosen(framing);
  const asked = useMemo(
    () => (isCovering ? coveringFraming(shape, viewport, bleed) : framing),
    [isCovering, shape, viewport, bleed, framing],
  );
  const camera = useMemo(() => cameraFor(shape, viewport, asked), [shape, viewport, asked]);
  const bled = useMemo(() => withBleed(camera, bleed), [camera, bleed]);
  const { hovered, forget, handlers } = usePointer(camera, onSelect, brush);
  const shown = clampFraming(shape, viewport, asked);
  // The whole map has nowhere to pan to, so one finger scrolls the page.
  const isStill = shown.zoom === 1 && !brush;
  useZoomGestures(surface, { shape, viewport, camera, onFrame, isDrawing: brush !== undefined, isStill });
  const keysId = useId();

  const frame = (change: Partial<Framing>): void => onFrame(clampFraming(shape, viewport, { ...shown, ...change }));
  const fit = (): void => (covers ? frame(WHOLE_MAP) : onFrame(WHOLE_MAP));
  const isVisible = (cell: GridLocation): boolean => isInView(viewport, centreOf(camera, cell));
  const zoomBy = (factor: number): void =>
    frame({
      zoom: shown.zoom * factor,
      ...(factor > 1 && selected && isVisible(selected) && centredOn(shape, selected)),
    });

  // The map follows a cell that is typed in. A link or Back brings a framing of its own with the cell.
  const last = useRef({ selected, framing });
  const follow = useEffectEvent((cell: GridLocation) => isVisible(cell) || frame(centredOn(shape, cell)));
  useEffect(() => {
    const old = last.current;
    last.current = { selected, framing };
    const isNew = selected && (selected.row !== old.selected?.row || selected.col !== old.selected.col);
    if (isNew && framing === old.framing) follow(selected);
  }, [selected, framing]);
  // A link with no framing of its own may name a cell that covering crops away.
  const hasSize = viewport.width > 0 && viewport.height > 0;
  const reveal = useEffectEvent(() => selected && follow(selected));
  useEffect(() => void (isCovering && hasSize && reveal()), [isCovering, hasSize, selected]);

  function pan(direction: Direction): void {
    const { row, col } = adjacent({ row: 0, col: 0 }, direction);
    frame({
      x: shown.x + (col * PAN_PIXELS) / (cols * camera.cellWidth),
      y: shown.y + (row * PAN_PIXELS) / (rows * camera.cellHeight),
    });
  }

  function moveCursor(direction: Direction): void {
    const next = adjacent(selected ?? { row: 0, col: 0 }, direction);
    const cell = isInside(shape, next) ? next : (selected ?? { row: 0, col: 0 });
    forget();
    onSelect(cell);
    if (!isVisible(cell)) frame(centredOn(shape, cell));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in DIRECTION_BY_KEY) (event.shiftKey ? pan : moveCursor)(DIRECTION_BY_KEY[key]);
    else if (key in ZOOM_BY_KEY) zoomBy(ZOOM_BY_KEY[key]);
    else if (key === '0') fit();
    else if (key !== 'Enter' && key !== ' ') return;
    else if (brush && selected) brush.onFinish([selected], 0);
    else (props.onActivate ?? onSelect)(selected ?? { row: 0, col: 0 });
    event.preventDefault();
  }

  const described = hovered ?? selected;
  return (
    <div className="map">
      <div className="map-frame">
        <div
          ref={surface}
          className="map-surface"
          style={{ ...bleedStyle, touchAction: isStill ? 'pan-y' : undefined }}
          role="application"
          aria-label={label}
          aria-describedby={keysId}
          tabIndex={0}
          onKeyDown={onKeyDown}
          {...handlers}
        >
          {hasSize && (
            <>
              <PixelLayer camera={bled} sample={props.sample} paint={props.paint} />
              <MarkLayer camera={bled} draw={props.drawMarks} />
              {props.children?.(bled)}
              {props.labels && <div>{props.labels(camera)}</div>}
              {hovered && <CellOutline kind="hovered" camera={camera} cell={hovered} />}
              {selected && <CellOutline kind="selected" camera={camera} cell={selected} />}
            </>
          )}
        </div>
        {props.note && <p className="map-note">{props.note}</p>}
        <p id={keysId} className="map-keys">
          Arrows pick a cell{brush ? ', Enter draws on it' : props.onActivate && ', Enter answers with it'}. Shift and
          arrows pan. + and − zoom, 0 fits.
        </p>
        <ZoomButtons onZoom={zoomBy} onFit={fit} />
      </div>
      <div className="map-footer">
        <output className="map-readout" aria-label="Cell under pointer" aria-live="off">
          {described ? `${(props.nameOf ?? asXY)(described)} · ${props.describe(described)}` : props.hint}
        </output>
        {props.legend}
      </div>
    </div>
  );
}

function CellOutline({
  kind,
  camera,
  cell,
}: {
  kind: string;
  camera: Camera;
  cell: GridLocation;
}): ReactElement | false {
  const { x, y, width, height, isRing } = outlineOf(camera, cell);
  const style = { width, height, translate: `${x}px ${y}px`, borderRadius: isRing ? '50%' : 0 };
  return (kind === 'selected' || !isRing) && <div className={`map-outline ${kind}`} style={style} />;
}
