import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import './shell/shell.css';
import { View as FloodView } from '../features/flood/index.js';
import type { View } from '../formats/link/share-link.js';
import { IS_EMBEDDED } from '../page/embed.js';
import { showsTerrain, usePage } from '../page/view.js';
import { useCurrent } from '../workspace/current.js';
import { lazyView } from './features.js';
import { DropTarget } from './shell/DropTarget.js';
import { Header } from './shell/Header.js';
import { Notices } from './shell/Notices.js';
import { ViewBoundary } from './shell/ViewBoundary.js';

const Embed = lazy(() => import('./embed/Embed.js'));
const Picker = lazy(() => import('./picker/Picker.js'));

const VIEWS: Record<View, ComponentType> = {
  flood: FloodView,
  check: lazyView('check'),
  learn: lazyView('learn'),
  holes: lazyView('holes'),
};

export function App(): ReactElement {
  const { view, isPicking } = usePage();
  const { workspace } = useCurrent();
  const CurrentView = VIEWS[view];
  if (IS_EMBEDDED) {
    return (
      <Suspense>
        <Embed />
      </Suspense>
    );
  }
  return (
    <div className="app">
      <Header />
      <Notices />
      <ViewBoundary key={view}>
        <Suspense fallback={<main className="view-loading">Loading…</main>}>
          {workspace || !showsTerrain(view) ? <CurrentView /> : <main />}
        </Suspense>
        <Suspense>{isPicking && <Picker />}</Suspense>
      </ViewBoundary>
      <DropTarget />
    </div>
  );
}
