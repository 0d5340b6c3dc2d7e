import { type ReactElement } from 'react';
import { describeAnswer } from '../../../check/typed/answers.js';
import { Button } from '../../../ui/Button.js';
import { CellFields } from '../../../ui/CellFields.js';
import { NumberField } from '../../../ui/NumberField.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { showWay } from '../state.js';
import { CourseRule, SameTerrain } from '../views/SameTerrain.js';
import { useStillWhilePressed } from '../../../ui/verdict/use-still.js';
import { WrongAnswer } from '../../../ui/verdict/WrongAnswer.js';
import { AnswerRow } from './AnswerRow.js';
import { OtherInputs } from './OtherInputs.js';
import { forget } from './sheet.js';
import { ExampleOffer, OpenExample } from './TerrainExample.js';
import { useMarks, type AnswerMark, type Marks } from './use-marks.js';

export function AnswersWay(): ReactElement {
  const now = useMarks();
  const { marks } = now;
  const workspace = useWorkspace();
  const { height, future } = useOpen((state) => state);
  const shown = marks.flatMap(({ given }) => given ?? []);
  return (
    <div className="check-columns">
      <div className="check-stack">
        <SameTerrain />
        <div className="check-inputs" role="group" aria-label="Inputs">
          <NumberField label="Water height" unit="m" value={height} onChange={workspace.setHeight} />
          <NumberField label="Future water height" unit="m" value={future} onChange={workspace.setFuture} />
          <CellFields />
        </div>
        <div>
          <div className="spread">
            <p className="note">Fill in any of these, or paste the driver’s lines.</p>
            <Button
              label="Clear"
              aria-label="Clear answers"
              className="quiet"
              aria-disabled={shown.length === 0}
              onClick={() => forget(workspace, shown)}
            />
          </div>
          <ul>
            {marks.map((mark) => (
              <AnswerRow key={mark.answer} {...mark} />
            ))}
          </ul>
        </div>
      </div>
      <Explanations {...now} />
    </div>
  );
}

const checkCode = (
  <button type="button" className="text-button" onClick={() => showWay('code')}>
    check your code
  </button>
);

/** Apart from the form, so that a mark never moves a field. */
function Explanations(now: Marks): ReactElement {
  const { marks, forOtherInputs } = useStillWhilePressed(now);
  const taken = marks.filter(({ given }) => given?.text);
  const isAllRight = taken.length > 0 && taken.every(({ verdict }) => typeof verdict === 'object' && verdict.isRight);
  return (
    <div className="check-stack">
      <OpenExample />
      {marks.map((mark) => (
        <Explanation key={mark.answer} {...mark} />
      ))}
      {isAllRight && (
        <p className="callout good">
          Right so far. Many mistakes give right answers on a real map, so {checkCode} too.
        </p>
      )}
      <OtherInputs answers={forOtherInputs} takenNow={taken.map(({ answer }) => answer)} />
      {taken.length + forOtherInputs.length === 0 && (
        <p className="callout plain note">A wrong answer gets the right one here, with its likely cause.</p>
      )}
      <CourseRule />
    </div>
  );
}

function Explanation({ answer, label, fault, verdict }: AnswerMark): ReactElement | undefined {
  if (fault) {
    return (
      <section className="callout bad stack" aria-label={`${label} is unclear`}>
        <h3>{label}</h3>
        <p>{fault}</p>
      </section>
    );
  }
  if (typeof verdict !== 'object' || verdict.isRight) return undefined;
  return (
    <WrongAnswer
      subject={label}
      right={describeAnswer(answer, verdict.right)}
      causes={verdict.causes}
      Offer={ExampleOffer}
      whenUnknown={
        <>No known mistake fits your answers. See that the terrain and the inputs match, then {checkCode}.</>
      }
    />
  );
}
