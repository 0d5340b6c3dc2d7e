import { use, useSyncExternalStore, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { isFloodedAt } from '../../../core/flood-index.js';
import type { Framing } from '../../../core/framing.js';
import type { GridLocation, GridSize } from '../../../core/grid.js';
import { cellAspectOf } from '../../../geo/geography.js';
import { metres } from '../../../formats/numbers.js';
import { boardFromHoles, partToTake, type Block } from '../model/board-part.js';
import { fitsWhole, MAX_SIDE } from '../model/board.js';
import { CONTRASTS } from '../model/contrasts.js';
import { nameOfVariants } from '../model/variants.js';
import { cameraFor, cellsInView, type MapShape } from '../../../map/camera.js';
import { galleryAddress } from '../../../sources/gallery.js';
import { HOLES_EXAMPLE, LESSONS, showContrast, showLesson, showTerrain, WEIGHTS_EXAMPLE } from '../boards.js';
import { clear } from '../drawing.js';
import { drawing, replaceBoard } from '../state.js';
import { Dialog } from '../../../ui/Dialog.js';
import { lastViewportByView } from '../../../map/use-viewport.js';
import { currentWorkspace, followWorkspace } from '../../../workspace/current.js';
import { servicesOf } from '../../../page/hand-offs.js';
import type { View } from '../../../formats/link/share-link.js';

interface Offer {
  name: string;
  detail: string;
  picture?: string;
  show: () => void;
}

const sizeOf = ({ rows, cols }: GridSize): string => `${rows}\u00a0×\u00a0${cols}`;

/** The part of another view's map that Learn can take, and that in words. */
function partOf(
  from: View,
  shape: MapShape,
  framing: Framing,
  selected?: GridLocation,
  isWet?: (cell: number) => boolean,
): [Block, string] {
  const viewport = lastViewportByView.get(from) ?? { width: innerWidth, height: innerHeight };
  const view = cellsInView(cameraFor(shape, viewport, framing));
  const part = partToTake(shape, view, selected, isWet);
  if (fitsWhole(shape)) return [part, `All of it, ${sizeOf(part)}.`];
  if (fitsWhole(view)) return [part, `The part now in view there, ${sizeOf(part)}.`];
  return [
    part,
    `Learn takes up to ${MAX_SIDE} × ${MAX_SIDE}, so this is ${sizeOf(part)} from row ${part.row}, column ${part.col}. Zoom in or pick a cell there to choose the part.`,
  ];
}

function useTerrainOffer(): Offer | undefined {
  const state = useSyncExternalStore(followWorkspace, () => currentWorkspace()?.state);
  if (!state) return undefined;
  const { document, terrain, framing, cell, height } = state;
  const { scene, index } = terrain.flood;
  const shape = { ...scene, cellAspect: cellAspectOf(scene, terrain.facts.geography) };
  const [part, detail] = partOf('flood', shape, framing, cell, (each) => isFloodedAt(index, height, each));
  return { name: `From Flood: ${document.name}, at ${metres(height)}`, detail, show: () => showTerrain(state, part) };
}

function useHolesOffer(): Offer {
  const { title, grid, framing, selected } = useStore(use(servicesOf('holes')).store);
  const [part, detail] = partOf('holes', { ...grid, cellAspect: 1 }, framing, selected);
  return { name: `From Holes: ${title}`, detail, show: () => replaceBoard(boardFromHoles(title, grid, part)) };
}

const COMPARISONS: Offer[] = CONTRASTS.map((contrast) => ({
  name: `${contrast.board.title}: ${nameOfVariants(contrast.variants)}`,
  detail: contrast.lookFor,
  show: () => showContrast(contrast),
}));

const EXAMPLES: Offer[] = [
  ...LESSONS.map((lesson) => ({
    name: lesson.name,
    detail: lesson.lookFor,
    picture: galleryAddress(lesson, 'png'),
    show: () => showLesson(lesson),
  })),
  {
    name: WEIGHTS_EXAMPLE.title,
    detail: 'Three trees meet, and their sizes decide which root wins.',
    show: () => replaceBoard(WEIGHTS_EXAMPLE),
  },
  {
    name: HOLES_EXAMPLE.title,
    detail: 'The assignment’s grid of solid and space.',
    show: () => replaceBoard(HOLES_EXAMPLE),
  },
];

export function BoardDialog({ onClose }: { onClose: () => void }): ReactElement {
  const kept = useStore(drawing.store, (state) => state.own);
  const own = [
    { name: 'Draw a new grid', detail: 'Blank, 8 × 8 to begin with.', show: () => clear({ rows: 8, cols: 8 }) },
    kept && { name: 'Your last drawing', detail: `${sizeOf(kept)}.`, show: () => replaceBoard(kept) },
    useTerrainOffer(),
    useHolesOffer(),
  ].filter((offer) => offer !== undefined);

  const list = (offers: Offer[]): ReactElement => (
    <ul className="learn-offers">
      {offers.map(({ name, detail, picture, show }) => (
        <li key={name}>
          <button
            type="button"
            className="button"
            onClick={() => {
              show();
              onClose();
            }}
          >
            {picture && <img src={picture} alt="" />}
            <span>
              {name} <span className="note">{detail}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <Dialog title="Choose a grid" isWide onClose={onClose}>
      <h3>Your own</h3>
      {list(own)}
      <h3>Two side by side</h3>
      {list(COMPARISONS)}
      <h3>Examples</h3>
      {list(EXAMPLES)}
    </Dialog>
  );
}
