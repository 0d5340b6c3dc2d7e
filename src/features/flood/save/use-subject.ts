import { useMemo } from 'react';
import { islandsAt, landAt, stepAt } from '../../../core/curve.js';
import { islandsOfHills } from '../../../core/hills.js';
import { countOf } from '../../../formats/numbers.js';
import type { Water } from '../../../map/flood/flood-pixels.js';
import type { Surround } from '../../../map/poster.js';
import { creditLine } from '../../../sources/credit.js';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';
import { isEdited } from '../../../workspace/document.js';
import { isRealCoast } from '../landmarks.js';
import { changeSinceZero } from '../views/headline-words.js';
import { useOverlay, useWater } from '../views/use-flood-picture.js';
import { useLegend } from '../views/use-legend.js';
import type { Scenery } from './scenery.js';

/** What is in view, ready to be drawn with the water at any height. */
export interface Subject {
  /** For the names of files. */
  stem: string;
  scenery: Scenery;
  waterAt: (height: number) => Water;
  /** A title of the user's own takes the place of ours. */
  surroundAt: (height: number, title?: string) => Surround;
}

export function useSubject(): Subject {
  const own = useDocument();
  const terrain = useTerrain();
  const framing = useOpen((state) => state.framing);
  const relief = useOpen((state) => state.relief);
  const cell = useOpen((state) => state.cell);
  const { future, islands } = useWater();
  const hills = useOpen((state) => islands && state.findings.hills);
  const onScreen = useOverlay();
  const isCoast = useOpen(isRealCoast);
  // On a coast a source is only how the sea is modelled. A reader would take it for a place, and its way in for a road.
  const overlay = useMemo(
    () => (isCoast ? { ...onScreen, sources: undefined, wayIn: undefined } : onScreen),
    [isCoast, onScreen],
  );
  const legend = useLegend(overlay);

  return useMemo(() => {
    const { flood } = terrain;
    const { units } = overlay;
    const stem = own.name.replace(/(\.[a-z]\w{1,6})+$/i, '') + (isEdited(own) ? ' edited' : '');
    return {
      stem,
      scenery: { flood, overlay, framing, relief, selected: cell },
      waterAt: (height) => ({
        height,
        future,
        islands: hills && {
          hillByCell: hills.hillByCell,
          islandByHill: islandsOfHills(hills, stepAt(flood.index, height)),
        },
      }),
      surroundAt(height, title) {
        const { amount, fate, detail } = changeSinceZero(terrain, height, units);
        const counts = `${countOf(landAt(flood.index, height), 'cell')} of land, ${countOf(islandsAt(flood.index, height), 'island')}.`;
        const caption = [title && `Water at ${units.height(height)}.`, height !== 0 && detail, !isCoast && counts];
        return {
          title: title || `${stem}: water at ${units.height(height)}`,
          caption: caption.filter(Boolean).join(' '),
          figure: height === 0 ? undefined : { amount, words: fate },
          legend,
          credit: creditLine(own.origin, overlay),
        };
      },
    };
  }, [own, terrain, framing, relief, cell, future, hills, overlay, isCoast, legend]);
}
