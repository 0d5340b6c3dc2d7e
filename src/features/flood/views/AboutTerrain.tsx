import { lazy, Suspense, type ReactElement } from 'react';
import { NAME_BY_TRAP } from '../../../core/random-terrain/recipe.js';
import { countOf } from '../../../formats/numbers.js';
import { hasOwnSources } from '../../../formats/terrain-file.js';
import { creditLine } from '../../../sources/credit.js';
import { Button } from '../../../ui/Button.js';
import { seaIsAtEdge } from '../../../workspace/water-sources.js';
import { focusMap } from '../../../map/focus-map.js';
import { useWorkspace, useTerrain, useDocument } from '../../../workspace/current.js';
import { isEdited } from '../../../workspace/document.js';
import { useTowns } from '../places/towns.js';

const ReadingOptions = lazy(() => import('./ReadingOptions.js'));

export function AboutTerrain(): ReactElement {
  const workspace = useWorkspace();
  const terrain = useTerrain();
  const document = useDocument();
  const { rows, cols, sourceCells } = terrain.flood.scene;
  const towns = useTowns();
  const isSeaAtEdge = seaIsAtEdge(terrain, terrain.changes);
  return (
    <section className="stack" aria-label="About this terrain">
      <h2>{document.name}</h2>
      {document.origin.kind === 'random' && document.origin.traps.length > 0 && !isEdited(document) && (
        <p>
          With the water at {terrain.facts.startHeight} m, look for:{' '}
          {document.origin.traps.map((trap) => NAME_BY_TRAP[trap].toLowerCase()).join(', ')}.
        </p>
      )}
      <p className="note">
        {countOf(rows, 'row')}, {countOf(cols, 'column')}
        {isSeaAtEdge
          ? '. The sea enters at every edge, until you place a source'
          : `, ${countOf(sourceCells.length, 'source')}`}
        . {creditLine(document.origin, { towns })}
      </p>
      {isEdited(document) && (
        <div className="callout warn spread">
          The results include your edits.
          <Button
            label="Clear edits"
            onClick={() => {
              workspace.edit({ kind: 'reset' });
              focusMap();
            }}
          />
        </div>
      )}
      <Suspense>{!hasOwnSources(terrain.facts.format) && <ReadingOptions />}</Suspense>
    </section>
  );
}
