import { Crop, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { isInside } from '../../../core/grid.js';
import { formatCount } from '../../../formats/numbers.js';
import { formatDegrees } from '../../../geo/degrees.js';
import { cellSizeAt, degreesAt, isOnEarth } from '../../../geo/geography.js';
import { metresPerCell, type PlaceWindow } from '../../../geo/place-window.js';
import type { MappedTown } from '../../../geo/towns.js';
import { centreCellOf, windowAround, zoomed } from '../../../geo/window-cells.js';
import { cameraFor, cellsInView, shapeOf } from '../../../map/camera.js';
import { lastViewportByView } from '../../../map/use-viewport.js';
import { helpAddress, tileHost } from '../../../page/site.js';
import { Button } from '../../../ui/Button.js';
import { useDocument, useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import type { WorkspaceState } from '../../../workspace/state.js';
import { fetchAgain } from './fetch-again.js';
import { openPlace } from './open-place.js';
import { TownLine } from './TownLine.js';
import { useTowns } from './towns.js';

/** The window of what is in view, named after its largest town. */
function placeInView({ terrain, framing }: WorkspaceState, towns?: MappedTown[]): [PlaceWindow, string] | undefined {
  const { geography } = terrain.facts;
  const viewport = lastViewportByView.get('flood');
  if (!viewport || !isOnEarth(geography)) return undefined;
  const view = cellsInView(cameraFor(shapeOf(terrain.flood.scene, geography), viewport, framing));
  const middle = { row: view.row + (view.rows >> 1), col: view.col + (view.cols >> 1) };
  const [centre, { width, height }] = [degreesAt(geography, middle), cellSizeAt(geography, middle)];
  if (!centre) return undefined;
  const window = windowAround(centre, view.cols * width, view.rows * height);
  const largest = towns?.find(({ x, y }) =>
    isInside(view, { row: Math.floor(y) - view.row, col: Math.floor(x) - view.col }),
  );
  return [window, largest ? `Near ${largest.name}` : formatDegrees([window.latitude, window.longitude], 2)];
}

/** For any map of the Earth: the ways to a wider or a closer one. */
export default function PlaceControls(): ReactElement | undefined {
  const workspace = useWorkspace();
  const { origin } = useDocument();
  const isZoomed = useOpen((state) => state.framing.zoom > 1);
  const towns = useTowns();
  const place = origin.kind === 'place' ? origin : undefined;

  function open(window: PlaceWindow, town: string): void {
    const { height, future } = workspace.state;
    openPlace(window, town, { height, future });
  }

  function takeView(): void {
    const view = placeInView(workspace.state, towns);
    if (view) open(...view);
  }

  const stepButton = (step: 1 | -1, label: string, icon: LucideIcon): ReactElement => {
    const window = zoomed(place!.window, step);
    return <Button label={label} icon={icon} disabled={!window} onClick={() => open(window!, place!.town)} />;
  };
  return (
    <section className="stack" aria-label="Area">
      <div className="row">
        {place && stepButton(-1, 'Wider', ZoomOut)}
        {place && stepButton(1, 'Closer', ZoomIn)}
        <Button
          label={place ? 'This view' : 'Open this view in detail'}
          icon={Crop}
          disabled={!isZoomed}
          onClick={takeView}
        />
      </div>
      {place && <PlaceFacts window={place.window} />}
      <p className="note">
        {place ? coarsenessOf(place.window) : `The finer heights come from ${tileHost()}.`}{' '}
        <a href={helpAddress('places')} target="_blank">
          About the data
        </a>
      </p>
    </section>
  );
}

/** What a user must know of a place before its results. */
function PlaceFacts({ window }: { window: PlaceWindow }): ReactElement {
  const workspace = useWorkspace();
  const { notes = [], missingTiles = 0 } = useTerrain().facts;
  return (
    <>
      <TownLine location={centreCellOf(window)} />
      {notes.length > 0 && (
        <div className="callout warn stack" role="note">
          {notes.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
          {missingTiles > 0 && (
            <div className="row">
              <Button label="Fetch the tiles again" onClick={() => fetchAgain(workspace, window)} />
            </div>
          )}
        </div>
      )}
    </>
  );
}

function coarsenessOf(window: PlaceWindow): string {
  if (window.zoom === 'earth') {
    const kilometres = Math.floor(metresPerCell({ latitude: 0, zoom: 'earth' }) / 1000);
    return `This is cut from the whole Earth’s coarse grid. One height stands for a cell about ${kilometres} km tall, so it says little about a town. This is no flood forecast.`;
  }
  const width = Number(metresPerCell(window).toPrecision(2));
  const size = width >= 1000 ? `${formatCount(width / 1000)} km` : `${width} m`;
  return `A cell is about ${size} wide. Heights can be off by several metres, may include roofs and trees, and miss most dikes. This is no flood forecast.`;
}
