import { ExternalLink } from 'lucide-react';
import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import { currentLink } from '../../address/history-entry.js';
import type { View } from '../../formats/link/share-link.js';
import { addressOf } from '../../page/embed.js';
import { showsTerrain, usePage } from '../../page/view.js';
import { useCurrent } from '../../workspace/current.js';
import { startFeature } from '../features.js';
import { Notices } from '../shell/Notices.js';
import { ViewBoundary } from '../shell/ViewBoundary.js';
import './embed.css';

const FIGURE_BY_VIEW: Partial<Record<View, ComponentType>> = {
  flood: lazy(() => import('../../features/flood/embed/FloodFigure.js')),
  learn: lazy(() => startFeature('learn').then(() => import('../../features/learn/views/LearnFigure.js'))),
};

/** One view's figure with no app round it, to fill a frame in another page. */
export default function Embed(): ReactElement {
  const { view } = usePage();
  const { workspace } = useCurrent();
  const Figure = FIGURE_BY_VIEW[view];
  const isReady = workspace !== undefined || !showsTerrain(view);
  // The reader may have moved the figure on since this was rendered.
  const catchUp = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void => {
    if (Figure && isReady) currentTarget.href = addressOf(currentLink(), 'app');
  };
  return (
    <div className="embed">
      <ViewBoundary key={view}>
        {Figure ? (
          <Suspense fallback={<main />}>{isReady ? <Figure /> : <main />}</Suspense>
        ) : (
          <main className="view-failure">
            <p role="alert">Only Flood and Learn can be embedded.</p>
          </main>
        )}
      </ViewBoundary>
      <footer>
        <a href={addressOf(location.hash, 'app')} target="_blank" onFocus={catchUp} onPointerDown={catchUp}>
          Open in Rising Tides <ExternalLink />
        </a>
      </footer>
      <Notices />
    </div>
  );
}
