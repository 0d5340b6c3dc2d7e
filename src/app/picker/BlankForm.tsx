import { useState, type ReactElement } from 'react';
import { MAX_CELLS } from '../../formats/limits.js';
import { startBlank } from '../../sources/open.js';
import { NumberField } from '../../ui/NumberField.js';

export function BlankForm(): ReactElement {
  const [rows, setRows] = useState(8);
  const [cols, setCols] = useState(12);
  const [height, setHeight] = useState(1);
  return (
    <form className="form-fields callout" aria-label="Blank terrain" action={() => void startBlank(rows, cols, height)}>
      <NumberField label="Rows" wholeRange={[1, MAX_CELLS]} value={rows} onChange={setRows} />
      <NumberField label="Columns" wholeRange={[1, MAX_CELLS]} value={cols} onChange={setCols} />
      <NumberField label="Ground height" unit="m" value={height} onChange={setHeight} />
      <button className="button primary">Start drawing</button>
    </form>
  );
}
