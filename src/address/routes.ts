import type { View } from '../formats/link/share-link.js';
import { showFailure } from '../page/notices.js';
import { moveToTab } from './tab.js';

/** What a view keeps in the address. A name that starts with `_` is for the user's own history, and never in a link. */
export type Fields = Record<string, string>;

/** How a feature's state meets the address. The router calls it: a feature never reads or writes the address itself. */
export interface Route {
  fields: () => Fields;
  /** Only for a link, a reload, or Back and Forward. Throws a Refusal on damage. */
  show: (fields: Fields) => void;
  /** What is shown has nothing to do with the open terrain, so its link leaves that out. */
  standsAlone?: () => boolean;
  /** Calls back when its fields may have changed. */
  subscribe: (listener: () => void) => unknown;
}

const routeByView = new Map<View, Route>();
/** For features that have not loaded. */
const waitingByView = new Map<View, Fields>();
const listeners = new Set<() => void>();

export const onRouteChange = (listener: () => void): unknown => listeners.add(listener);

/** A feature calls this as it starts. It is shown at once what the address had for it. */
export function addRoute(view: View, route: Route): void {
  routeByView.set(view, route);
  const waiting = waitingByView.get(view);
  if (waiting) showFields(view, waiting);
  const tell = (): void => listeners.forEach((listener) => listener());
  route.subscribe(tell);
  tell();
}

export function showFields(view: View, given: Fields): void {
  const fields = view === 'check' ? moveToTab(given) : given;
  const route = routeByView.get(view);
  if (!route) return void waitingByView.set(view, fields);
  try {
    route.show(fields);
  } catch (error) {
    showFailure(error, 'This link could not be opened.');
  }
}

export const fieldsOf = (view: View): Fields => routeByView.get(view)?.fields() ?? waitingByView.get(view) ?? {};

export const standsAlone = (view: View): boolean => routeByView.get(view)?.standsAlone?.() ?? false;

export const forLink = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith('_')));
