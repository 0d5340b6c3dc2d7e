import type { ReactElement } from 'react';
import { metres } from '../../../formats/numbers.js';
import { creditLine } from '../../../sources/credit.js';
import { Legend } from '../../../map/Legend.js';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';
import { FloodStage } from '../relief/FloodStage.js';
import { FloodSlider } from '../views/FloodSlider.js';
import { landAndIslands } from '../views/headline-words.js';
import { PlayButton } from '../views/PlayButton.js';
import { useOverlay } from '../views/use-flood-picture.js';
import { useLegend } from '../views/use-legend.js';
import './figure.css';

/** The map and its slider, for another page. */
export default function FloodFigure(): ReactElement {
  const terrain = useTerrain();
  const { origin } = useDocument();
  const height = useOpen((state) => state.height);
  const overlay = useOverlay();
  const credit = creditLine(origin, overlay);
  return (
    <main className="flood-figure">
      <header>
        <h1>Water at {metres(height)}</h1>
        <p>{landAndIslands(terrain, height)}</p>
      </header>
      <FloodStage>
        <Legend entries={useLegend(overlay)} />
      </FloodStage>
      <div className="figure-control">
        <PlayButton />
        <FloodSlider />
      </div>
      {credit && <small className="figure-credit note">{credit}</small>}
    </main>
  );
}
