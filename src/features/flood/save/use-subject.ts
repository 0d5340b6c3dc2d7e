import { useMemo } from 'react';
import type { Viewport } from '../../../map/camera.js';
import type { Pen } from '../../../map/cell-marks.js';
import type { FloodOverlay } from '../../../map/flood/flood-marks.js';
import type { LegendEntry } from '../../../map/legend.js';
import type { Surround } from '../../../map/poster.js';
import { creditLine } from '../../../sources/credit.js';
import { useOpen } from '../../../workspace/current.js';
import { isEdited } from '../../../workspace/document.js';
import type { WorkspaceState } from '../../../workspace/state.js';
import { isRealCoast } from '../landmarks.js';
import { changeSinceZero, landAndIslands } from '../views/headline-words.js';
import { useOverlay } from '../views/use-flood-picture.js';
import { useLegend } from '../views/use-legend.js';

/** What is in view, ready to be drawn with the water at any height. */
export interface Subject extends WorkspaceState {
  /** For the names of files. */
  stem: string;
  overlay: FloodOverlay;
  legend: LegendEntry[];
}

/** Draws a subject off the screen. Every call must give the same viewport. */
export interface SubjectPainter {
  paint: (pen: Pen, viewport: Viewport, height: number) => void;
  dispose?: () => void;
}

export function useSubject(): Subject {
  const state = useOpen((whole) => whole);
  const onScreen = useOverlay();
  const isCoast = isRealCoast(state);
  // On a coast a source is only how the sea is modelled. A reader would take it for a place, and its way in for a road.
  const overlay = useMemo(
    () => (isCoast ? { ...onScreen, sources: undefined, wayIn: undefined } : onScreen),
    [isCoast, onScreen],
  );
  const legend = useLegend(overlay);
  const stem = state.document.name.replace(/(\.[a-z]\w{1,6})+$/i, '') + (isEdited(state.document) ? ' edited' : '');
  return useMemo(() => ({ ...state, stem, overlay, legend }), [state, stem, overlay, legend]);
}

/** The words round a subject, with the water at `height`. A title of the user's own takes the place of ours. */
export function surroundOf(subject: Subject, height: number, title?: string): Surround {
  const { document, terrain, stem, overlay, legend } = subject;
  const level = overlay.units.height(height);
  const { amount, fate, detail } = changeSinceZero(terrain, height, overlay.units);
  const counts = !isRealCoast(subject) && `${landAndIslands(terrain, height)}.`;
  return {
    title: title || `${stem}: water at ${level}`,
    caption: [title && `Water at ${level}.`, height !== 0 && detail, counts].filter(Boolean).join(' '),
    figure: height === 0 ? undefined : { amount, words: fate },
    legend,
    credit: creditLine(document.origin, overlay),
  };
}
