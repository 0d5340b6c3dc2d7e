import { useRef, type ReactElement } from 'react';
import { countOf } from '../../formats/numbers.js';
import { useTheme } from '../grid-colors.js';
import { MarkLayer } from '../MarkLayer.js';
import { useViewport } from '../use-viewport.js';
import { drawForest, fitForest, type ForestPicture } from './forest-drawing.js';
import '../../ui/player/player.css';
import './forest.css';

interface ForestPanelProps extends ForestPicture {
  /** A figure for the end of the heading's row. */
  tally: string;
  /** For screen readers. */
  label: string;
}

/** It is always drawn whole in its box: nothing scrolls, and nothing is cut off. */
export function ForestPanel({ tally, label, ...picture }: ForestPanelProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const box = useViewport(frame);
  const fitted = fitForest(picture.forest, box, useViewport(ruler).height || 1);
  const { trees, foldedTrees, untouched } = fitted;
  const roots = trees.map(({ cell }) => `${[`Root ${cell}`, picture.noteOf(cell!)].filter(Boolean).join(', ')}.`);
  const others = [
    foldedTrees > 0 && `${countOf(foldedTrees, 'more tree')} not drawn`,
    untouched > 0 && `${countOf(untouched, 'lone cell')} to come`,
  ];
  return (
    <section className="run-state" aria-label={label}>
      <div className="row">
        <h2>Forest</h2>
        <span className="note">{others.filter(Boolean).join(', ')}</span>
        <span className="push">{tally}</span>
      </div>
      <div ref={frame} className="forest">
        <div ref={ruler} className="forest-ruler" />
        {trees.length > 0 && (
          <div role="img" aria-label={roots.join(' ')}>
            <MarkLayer camera={box} draw={(pen) => drawForest(pen, box, fitted, picture, theme)} />
          </div>
        )}
      </div>
    </section>
  );
}
