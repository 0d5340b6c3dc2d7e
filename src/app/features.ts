import { lazy, type ComponentType } from 'react';
import * as flood from '../features/flood/index.js';
import type { View } from '../formats/link/share-link.js';
import type { ServicesByView } from '../page/hand-offs.js';

/** What a feature's `index` exports. Importing it starts nothing. */
interface Feature<Of extends View> {
  View: ComponentType;
  /** Called once, before the view first shows. Gives what the feature does for the others. */
  start: () => Promise<ServicesByView[Of]>;
}

const IMPORT_BY_VIEW: { [Of in View]: () => Promise<Feature<Of>> } = {
  flood: async () => flood,
  check: () => import('../features/check/index.js'),
  learn: () => import('../features/learn/index.js'),
  holes: () => import('../features/holes/index.js'),
};

const startedByView: Partial<Record<View, Promise<unknown>>> = {};

export function startFeature<Of extends View>(view: Of): Promise<ServicesByView[Of]> {
  startedByView[view] ??= IMPORT_BY_VIEW[view]().then((feature) => feature.start());
  return startedByView[view] as Promise<ServicesByView[Of]>;
}

export const lazyView = (view: View): ComponentType =>
  lazy(() => startFeature(view).then(async () => ({ default: (await IMPORT_BY_VIEW[view]()).View })));
