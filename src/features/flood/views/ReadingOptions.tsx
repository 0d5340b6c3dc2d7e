import { useState, type ReactElement } from 'react';
import type { ReadOptions } from '../../../formats/terrain-file.js';
import { focusMap } from '../../../map/focus-map.js';
import { takeOffer } from '../../../sources/read-again.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { Choice } from '../../../ui/Choice.js';
import { NumberField } from '../../../ui/NumberField.js';
import { useWorkspace, useTerrain, useDocument } from '../../../workspace/current.js';

/** How an elevation file was read, and the other ways to read it. */
export default function ReadingOptions(): ReactElement {
  const workspace = useWorkspace();
  const { format, isUnitAssumed, declaredUnit, notes } = useTerrain().facts;
  const { id, reading } = useDocument();
  // Colours always encode metres.
  const hasUnit = isUnitAssumed || (declaredUnit && format !== 'colours');
  return (
    <>
      {notes?.map(({ text, offer }) => (
        <div key={text} className="callout warn stack" role="note">
          <p>{text}</p>
          {offer && (
            <div className="row">
              <Button label={offer.label} onClick={() => void takeOffer(workspace, offer).then(focusMap)} />
            </div>
          )}
        </div>
      ))}
      {hasUnit && <UnitChoice />}
      {format === 'grey-png' && <GreyRange key={id} range={reading.greyRange} />}
    </>
  );
}

function UnitChoice(): ReactElement {
  const workspace = useWorkspace();
  const { geography, declaredUnit } = useTerrain().facts;
  const unit = useDocument().reading.unit ?? declaredUnit ?? 'metres';
  const isSizeAssumed = geography?.unit === 'metres' && geography.isAssumed;
  const label = !declaredUnit
    ? `The file names no unit, so its heights${isSizeAssumed ? ' and cell size' : ''} are assumed to be ${unit}`
    : `The file says that its heights are in ${declaredUnit}${unit === declaredUnit ? '' : `, but they are read as ${unit}`}`;
  const options = [...new Set(['metres', 'feet', declaredUnit ?? 'metres'])].map((value) => ({
    value,
    label: value[0].toUpperCase() + value.slice(1),
  }));
  const choose = (chosen: string) =>
    workspace.reread({ unit: chosen === declaredUnit ? undefined : (chosen as ReadOptions['unit']) });
  return <Choice label={label} options={options} value={unit} onChange={choose} />;
}

function GreyRange({ range }: { range?: [number, number] }): ReactElement {
  const workspace = useWorkspace();
  const [black, setBlack] = useState(range?.[0] ?? 0);
  const [white, setWhite] = useState(range?.[1] ?? 100);
  // Another tab may set a range.
  const [followed, setFollowed] = useState(String(range));
  if (range && String(range) !== followed) {
    setFollowed(String(range));
    setBlack(range[0]);
    setWhite(range[1]);
  }
  return (
    <>
      <Checkbox
        label="Scale the greys to a range of heights"
        checked={range !== undefined}
        onChange={(isScaled) => workspace.reread({ greyRange: isScaled ? [black, white] : undefined })}
      />
      {range && (
        <div className="row field-row">
          <NumberField label="Height of black" value={black} onChange={setBlack} />
          <NumberField label="Height of white" value={white} onChange={setWhite} />
          <Button label="Apply" onClick={() => workspace.reread({ greyRange: [black, white] })} />
        </div>
      )}
    </>
  );
}
