import { ArrowLeft, ClipboardPaste, Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { MAX_CELLS } from '../../../formats/limits.js';
import { Button } from '../../../ui/Button.js';
import { SizeFields } from '../../../ui/SizeFields.js';
import { SaveGridButton } from '../../../ui/SaveGridButton.js';
import { PasteDialog } from './PasteDialog.js';
import { clearGrid, makeRandomGrid, resizeGrid, showExample } from '../actions.js';
import { drawing, EXAMPLE } from '../drawing.js';
import { useHoles } from '../state.js';

export function GridPanel(): ReactElement {
  const title = useHoles((state) => state.title);
  const grid = useHoles((state) => state.grid);
  const { rows, cols } = grid;
  const isGuest = useStore(drawing.store, (state) => state.isGuest);
  const ownTitle = useStore(drawing.store, ({ own = EXAMPLE }) => own.title);
  const [isPasting, setPasting] = useState(false);
  return (
    <section className="stack" aria-label="Grid">
      <h2>{title}</h2>
      {isGuest && <Button label={`Back to ${ownTitle}`} icon={ArrowLeft} onClick={() => drawing.show(undefined)} />}
      <div className="fields">
        <SizeFields
          size={{ rows, cols }}
          largest={{ rows: Math.floor(MAX_CELLS / cols), cols: Math.floor(MAX_CELLS / rows) }}
          onResize={resizeGrid}
        />
      </div>
      <div className="row hole-actions">
        <Button
          label="Random"
          icon={Dices}
          title="A random grid of this size that keeps the three assumptions"
          onClick={makeRandomGrid}
        />
        <Button label="All solid" onClick={clearGrid} />
        <Button label="Example" onClick={showExample} />
      </div>
      <div className="row hole-actions">
        <Button label="Paste a grid" icon={ClipboardPaste} aria-haspopup="dialog" onClick={() => setPasting(true)} />
        <SaveGridButton grid={grid} />
      </div>
      {isPasting && <PasteDialog onClose={() => setPasting(false)} />}
    </section>
  );
}
