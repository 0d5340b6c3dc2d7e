import type { ReactElement } from 'react';
import { describeAnswer } from '../../../check/typed/answers.js';
import { readEntry } from '../../../check/typed/readings.js';
import { metres } from '../../../formats/numbers.js';
import { Button } from '../../../ui/Button.js';
import { courseRule, useCourse } from '../../../workspace/course.js';
import { useWorkspace } from '../../../workspace/current.js';
import { labelOf } from './labels.js';
import { forget, inputsThatCount, isGivenFor, moveToTheseInputs, type Asked, type Given } from './sheet.js';

interface Group {
  inputs: Partial<Asked>;
  answers: Given[];
}

/** Gathers the answers that one set of inputs would bring back, the latest first. */
function groupsOf(answers: Given[]): Group[] {
  const groups: Group[] = [];
  for (const given of answers.toReversed()) {
    const fits = ({ inputs }: Group): boolean => isGivenFor(given, { ...given.asked, ...inputs });
    const group = groups.find(fits) ?? groups[groups.push({ inputs: {}, answers: [] }) - 1];
    Object.assign(group.inputs, inputsThatCount(given));
    group.answers.unshift(given);
  }
  return groups;
}

function describeGiven(given: Given): string {
  const reading = readEntry(given.answer, given);
  return typeof reading === 'object' ? describeAnswer(given.answer, reading.value) : given.text;
}

/** Answers that were given for other inputs than those set now. They are never marked against these. */
export function OtherInputs({ answers, takenNow }: { answers: Given[]; takenNow: Given['answer'][] }): ReactElement[] {
  const workspace = useWorkspace();
  const rule = useCourse(courseRule);
  return groupsOf(answers).map((group) => {
    const { sourceRule = rule, ...question } = group.inputs;
    const { height, future, cell } = question;
    const title = [
      `Kept for water at ${metres(height!)}`,
      future !== undefined && `future ${metres(future)}`,
      cell && `row ${cell.row}, column ${cell.col}`,
      sourceRule !== rule && 'in another course',
    ]
      .filter(Boolean)
      .join(', ');
    return (
      <section key={title} className="callout plain stack" aria-label={title}>
        <h3>{title}</h3>
        <ul>
          {group.answers.map((given) => (
            <li key={given.answer}>
              <span className="note">{labelOf(given.answer, given.asked.cell)}:</span> {describeGiven(given)}
            </li>
          ))}
        </ul>
        <div className="row">
          {sourceRule === rule && (
            <Button label="Go back to those inputs" onClick={() => workspace.setInputs(question)} />
          )}
          {!group.answers.some(({ answer }) => takenNow.includes(answer)) && (
            <Button
              label="Use for these inputs"
              className="quiet"
              onClick={() => moveToTheseInputs(workspace, group.answers)}
            />
          )}
          <Button label="Forget" className="quiet" onClick={() => forget(workspace, group.answers)} />
        </div>
      </section>
    );
  });
}
