import { FileUp } from 'lucide-react';
import { type ClipboardEvent, type ReactElement } from 'react';
import type { FloodComparison } from '../../../check/flood-difference.js';
import type { SourceRule } from '../../../core/terrain.js';
import { metres } from '../../../formats/numbers.js';
import { useVerdict } from '../../../page/use-verdict.js';
import { Button } from '../../../ui/Button.js';
import { FileButton } from '../../../ui/FileButton.js';
import { NumberField } from '../../../ui/NumberField.js';
import { CodeField, LONGEST_SHOWN } from '../../../ui/verdict/CodeField.js';
import { courseRule, useCourse } from '../../../workspace/course.js';
import { useDocument, useOpen, useWorkspace } from '../../../workspace/current.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { CourseRule, SameTerrain } from '../views/SameTerrain.js';
import { useStillWhilePressed } from '../../../ui/verdict/use-still.js';
import { DifferenceMap } from './DifferenceMap.js';
import {
  clearEntry,
  keepGrid,
  offerFile,
  offerText,
  takeGrid,
  useGridEntry,
  usePastedGrid,
  type PastedGrid,
} from './pasted.js';

export function GridWay(): ReactElement {
  const workspace = useWorkspace();
  const height = useOpen((state) => state.height);
  const { text } = useGridEntry();

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData('text/plain');
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (selectionEnd - selectionStart < text.length && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    offerText(pasted);
  }

  return (
    <div className="check-columns map-first">
      <div className="check-stack">
        <SameTerrain />
        <div className="check-inputs">
          <NumberField label="Water height" unit="m" value={height} onChange={workspace.setHeight} />
        </div>
        <CodeField
          label="Your flood, as rows of true and false, or 1 and 0"
          rows={5}
          placeholder={'true true false\nfalse true false'}
          value={text}
          onChange={({ target }) => useGridEntry.setState({ text: target.value, printed: undefined })}
          onPaste={onPaste}
        />
        <div className="row">
          <Button label="Compare" disabled={!text.trim()} onClick={() => offerText(text)} />
          <FileButton label="Choose a grid’s file" icon={FileUp} onFiles={([file]) => file && offerFile(file)} />
        </div>
        <CourseRule />
      </div>
      <Outcome />
    </div>
  );
}

/** Whatever is newest has the place, so an earlier grid's verdict never stands beside a later grid. */
function Outcome(): ReactElement {
  const workspace = useWorkspace();
  const { text, printed } = useGridEntry();
  const kept = usePastedGrid(useDocument().id);
  const fault = useVerdict(takeGrid, printed && { workspace, printed })?.verdict;
  if (fault) {
    return (
      <div className="callout bad stack">
        <p role="alert">{fault}</p>
        <p>
          <Button label={kept ? 'Back to the grid before' : 'Clear'} onClick={clearEntry} />
        </p>
      </div>
    );
  }
  if (printed) return <p className="callout plain note">Comparing…</p>;
  if (text.trim()) return <p className="callout plain note">Press Compare when the grid is whole.</p>;
  if (!kept) return <p className="callout plain note">The cells that differ from the right flood will show here.</p>;
  return <Differences {...kept} />;
}

const compare = ({
  workspace,
  ...flood
}: PastedGrid & { workspace: Workspace; sourceRule: SourceRule }): Promise<FloodComparison | undefined> =>
  workspace.ask((engine) => engine.compareFlood(flood));

function Differences({ packed, height }: PastedGrid): ReactElement {
  const workspace = useWorkspace();
  const heightNow = useStillWhilePressed(useOpen((state) => state.height));
  const sourceRule = useCourse(courseRule);
  const comparison = useVerdict(compare, { workspace, packed, height, sourceRule })?.verdict;
  return (
    <div className="check-stack">
      {height !== heightNow && (
        <div className="callout warn spread">
          You gave this grid for water at {metres(height)}.
          <Button
            label={`It is for ${metres(heightNow)}`}
            onClick={() => keepGrid(workspace, { packed, height: heightNow })}
          />
        </div>
      )}
      <DifferenceMap answer={comparison} height={height} />
    </div>
  );
}
