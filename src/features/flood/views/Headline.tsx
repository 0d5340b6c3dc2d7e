import type { CSSProperties, ReactElement } from 'react';
import { useDocument, useOpen, useTerrain } from '../../../workspace/current.js';
import { isEdited } from '../../../workspace/document.js';
import { useUnits } from '../units.js';
import { changeSinceZero, remarkOf } from './headline-words.js';

export function Headline(): ReactElement {
  const height = useOpen((state) => state.height);
  const document = useDocument();
  const units = useUnits();
  const { amount, fate, detail } = changeSinceZero(useTerrain(), height, units);
  return (
    <section className="headline" aria-label="What the water has done">
      <p className="headline-place">
        <span>{document.name}</span>
        {isEdited(document) && ', edited'}, water at {units.height(height)}
      </p>
      <h2>
        <b style={{ '--letters': amount.length } as CSSProperties}>{amount}</b> {fate}
      </h2>
      <p className="headline-detail">{height === 0 ? 'Drag the slider to raise the water.' : detail}</p>
    </section>
  );
}

/** Its room is fixed, so that nothing moves during a drag. */
export function Remark(): ReactElement {
  const units = useUnits();
  return <p className="remark fine-print">{useOpen((state) => remarkOf(state, units))}</p>;
}
