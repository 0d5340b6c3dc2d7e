import type { RefObject } from 'react';
import { useMeasure } from './use-measure.js';

export type Layout = 'roomy' | 'short' | 'upright';

/** The layout that layout.css has chosen, for a view that moves a part from one place to another. */
export function useLayout(view: RefObject<Element | null>): Layout {
  return useMeasure(
    view,
    'roomy',
    ({ parentElement: app }) => (getComputedStyle(app!).containerName as Layout) || 'roomy',
  );
}
