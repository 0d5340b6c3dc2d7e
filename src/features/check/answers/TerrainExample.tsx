import { ArrowLeft, Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { describeAnswer, METHOD_BY_ANSWER } from '../../../check/typed/answers.js';
import type { Cause } from '../../../check/typed/compare.js';
import { withMinus } from '../../../formats/numbers.js';
import { Button } from '../../../ui/Button.js';
import { exampleFile, leaveExample, openExample, useDetour } from './examples.js';
import { saveFile } from '../../../ui/save-file.js';
import { GridFigure, terrainCells } from '../../../map/figure/GridFigure.js';
import { ExampleCard } from '../../../ui/verdict/ExampleCard.js';
import { LearnButton } from '../../../ui/verdict/LearnButton.js';
import { labelOf } from './labels.js';
import { useWorkspace, useDocument } from '../../../workspace/current.js';
import { showView } from '../../../page/view.js';

export const TITLE_ID = 'answers-title';

/** The button that was pressed goes with the old terrain, so the focus needs a new home. */
const focusTitle = (): void => document.getElementById(TITLE_ID)?.focus();

function TerrainCard({ cause, children }: { cause: Cause; children: ReactNode }): ReactElement {
  const { scene, water, inputs, answer, right, mistaken } = cause.example!;
  const { height, future, cell } = inputs;
  const file = exampleFile(cause);
  return (
    <ExampleCard
      figure={<GridFigure title="The terrain" size={scene} cellOf={terrainCells(scene, water)} />}
      facts={[
        ['Inputs', `water ${withMinus(height)}, future ${withMinus(future)}, x ${cell.col}, y ${cell.row}`],
        ['Look at', labelOf(answer, cell)],
        ['Right', describeAnswer(answer, right)],
        ['With the mistake', describeAnswer(answer, mistaken)],
      ]}
    >
      {children}
      <LearnButton title={cause.name} scene={scene} height={height} method={METHOD_BY_ANSWER[answer]} />
      <Button label={`Download ${file.name}`} icon={Download} onClick={() => saveFile(file.name, file)} />
    </ExampleCard>
  );
}

export function ExampleOffer({ cause }: { cause: Cause }): ReactElement {
  const workspace = useWorkspace();
  return (
    <TerrainCard cause={cause}>
      <Button label="Open it here" onClick={() => openExample(workspace, cause).then(focusTitle)} />
    </TerrainCard>
  );
}

/** While an example is the open terrain: what it shows, and the way back. */
export function OpenExample(): ReactElement | undefined {
  const { id } = useDocument();
  const detour = useDetour((state) => state.detour);
  if (detour?.documentId !== id) return undefined;
  return (
    <div className="callout stack">
      <p>
        This is an example of: <strong>{detour.cause.name}.</strong> Your own terrain and answers are kept.
      </p>
      <TerrainCard cause={detour.cause}>
        <Button
          label={`Back to ${detour.fromName}`}
          icon={ArrowLeft}
          className="primary"
          onClick={() => leaveExample().then(focusTitle)}
        />
        <Button label="See it on the map" onClick={() => showView('flood')} />
      </TerrainCard>
    </div>
  );
}
