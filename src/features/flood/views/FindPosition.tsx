import { useState, type FormEvent, type ReactElement } from 'react';
import { centredOn } from '../../../core/framing.js';
import { parseDegrees } from '../../../geo/degrees.js';
import { isPlaced, locationAtDegrees } from '../../../geo/geography.js';
import { describePosition } from './describe-cell.js';
import { TextField } from '../../../ui/TextField.js';
import { useWorkspace, useTerrain } from '../../../workspace/current.js';

/** Selects the cell at a latitude and longitude, on a map that knows where it is. */
export default function FindPosition(): ReactElement | undefined {
  const workspace = useWorkspace();
  const { flood, facts } = useTerrain();
  const { geography } = facts;
  const { rows, cols } = flood.scene;
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string>();
  if (!isPlaced(geography)) return undefined;

  const find = (event: FormEvent): void => {
    event.preventDefault();
    const degrees = parseDegrees(text);
    if (!degrees) return setFault('Give a latitude and a longitude in decimal degrees, such as 52.37, -4.9.');
    const location = locationAtDegrees(geography, flood.scene, degrees);
    if (!location) {
      const first = describePosition(geography, { row: 0, col: 0 });
      const last = describePosition(geography, { row: rows - 1, col: cols - 1 });
      return setFault(`That is off the map${first && last ? `, which runs from ${first} to ${last}` : ''}.`);
    }
    setFault(undefined);
    workspace.selectCell(location);
    workspace.setFraming({ ...workspace.state.framing, ...centredOn(flood.scene, location) });
  };

  return (
    <form className="row field-row" onSubmit={find}>
      <TextField label="Latitude, longitude" value={text} onChange={setText} />
      <button className="button">Find</button>
      {fault && (
        <p role="alert" className="field-fault">
          {fault}
        </p>
      )}
    </form>
  );
}
