import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { centredOn, isChosen, WHOLE_MAP, type Framing } from '../core/framing.js';
import type { GridLocation } from '../core/grid.js';
import type { View } from '../formats/link/share-link.js';
import {
  cameraFor,
  centreOf,
  clampFraming,
  coveringFraming,
  isInView,
  isSmallGrid,
  outlineOf,
  withBleed,
  type Camera,
  type MapShape,
} from './camera.js';
import { MapFrame, type MapReadout } from './MapFrame.js';
import { usePointer, type Brush } from './use-pointer.js';
import { useBleed, useViewport } from './use-viewport.js';
import { useZoomGestures } from './use-zoom-gestures.js';

interface MapViewProps extends MapReadout {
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
  onSelect: (cell: GridLocation) => void;
  /** Enter or Space on the selected cell, when there is no brush. */
  onActivate?: (cell: GridLocation) => void;
  /** With one, dragging draws, and so does Enter or Space. */
  brush?: Brush;
  /** A line of news, laid over the top of the map so that nothing moves for it. */
  note?: ReactNode;
  /** The map's layers, from the lowest up. */
  children: (camera: Camera) => ReactNode;
  /** Layers that keep out of the bleed, where a control might cover them. */
  labels?: (camera: Camera) => ReactNode;
}

const PAN_PIXELS = 80;

/** The map that every view shares: zoom, pan, hover, selection and drawing, by mouse, touch and keyboard. */
export function MapView(props: MapViewProps): ReactElement {
  const { label, framing, onFrame, selected, onSelect, brush, covers } = props;
  const { rows, cols, cellAspect } = props.shape;
  const shape = useMemo(() => ({ rows, cols, cellAspect }), [rows, cols, cellAspect]);
  const surface = useRef<HTMLDivElement>(null);
  const viewport = useViewport(surface, props.view);
  const bleed = useBleed(surface, props.bleeds);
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

  const frame = (change: Partial<Framing>): void => onFrame(clampFraming(shape, viewport, { ...shown, ...change }));
  const fit = (): void => (covers ? frame(WHOLE_MAP) : onFrame(WHOLE_MAP));
  const isVisible = (cell: GridLocation): boolean => isInView(viewport, centreOf(camera, cell));
  const reveal = (cell: GridLocation): unknown => isVisible(cell) || frame(centredOn(shape, cell));
  const zoomBy = (factor: number): void =>
    frame({
      zoom: shown.zoom * factor,
      ...(factor > 1 && selected && isVisible(selected) && centredOn(shape, selected)),
    });

  // The map follows a cell that is typed in. A link or Back brings a framing of its own with the cell.
  const last = useRef({ selected, framing });
  const follow = useEffectEvent(reveal);
  useEffect(() => {
    const old = last.current;
    last.current = { selected, framing };
    const isNew = selected && (selected.row !== old.selected?.row || selected.col !== old.selected.col);
    if (isNew && framing === old.framing) follow(selected);
  }, [selected, framing]);
  // A link with no framing of its own may name a cell that covering crops away.
  const hasSize = viewport.width > 0 && viewport.height > 0;
  useEffect(() => void (isCovering && hasSize && selected && follow(selected)), [isCovering, hasSize, selected]);

  function pan({ row, col }: GridLocation): void {
    frame({
      x: shown.x + (col * PAN_PIXELS) / (cols * camera.cellWidth),
      y: shown.y + (row * PAN_PIXELS) / (rows * camera.cellHeight),
    });
  }

  function moveCursor(cell: GridLocation): void {
    forget();
    onSelect(cell);
    reveal(cell);
  }

  const enter = (cursor: GridLocation): void =>
    brush && selected ? brush.onFinish([selected], 0) : (props.onActivate ?? onSelect)(cursor);
  const enterHint = brush ? ', Enter draws on it' : props.onActivate ? ', Enter answers with it' : '';
  return (
    <MapFrame
      ref={surface}
      className={isSmallGrid(shape) && framing.zoom === 1 ? 'legible' : ''}
      aria-label={label}
      style={{ touchAction: isStill ? 'pan-y' : undefined }}
      size={shape}
      bleed={bleed}
      controls={{ moveCursor, shiftArrow: pan, enter, zoomBy, fit }}
      keys={`Arrows pick a cell${enterHint}. Shift and arrows pan.`}
      floating={props.note && <p className="map-note floating">{props.note}</p>}
      readout={props}
      hovered={hovered}
      {...handlers}
    >
      {hasSize && (
        <>
          {props.children(bled)}
          {props.labels && <div>{props.labels(camera)}</div>}
          {hovered && cellOutline('hovered', camera, hovered)}
          {selected && cellOutline('selected', camera, selected)}
        </>
      )}
    </MapFrame>
  );
}

function cellOutline(kind: 'hovered' | 'selected', camera: Camera, cell: GridLocation): ReactElement | false {
  const { x, y, width, height, isRing } = outlineOf(camera, cell);
  const style = { width, height, translate: `${x}px ${y}px`, borderRadius: isRing ? '50%' : 0 };
  return (kind === 'selected' || !isRing) && <div className={`map-outline ${kind}`} style={style} />;
}
