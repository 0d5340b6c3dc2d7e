import { Pencil } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { checkerFileOf } from '../../../check/checker-files.js';
import { sampleFinding } from '../../../check/report/sample.js';
import { assignmentOf, type Course } from '../../../core/assignments/list.js';
import { helpAddress } from '../../../page/site.js';
import { Button } from '../../../ui/Button.js';
import { CourseChoice } from '../../../ui/CourseChoice.js';
import { CheckerSteps } from '../../../ui/verdict/CheckerSteps.js';
import { useCourse } from '../../../workspace/course.js';
import { Drafts } from '../code/Drafts.js';
import { openStub, runsHere, useOpened } from '../code/open-code.js';
import { ExampleFigures } from './ExampleFigures.js';

export function GetChecker(): ReactElement {
  const course = useCourse((state) => state.course);
  const javaFile = useOpened((state) => state.javaFile);
  const { file } = assignmentOf(course);
  const checker = checkerFileOf(assignmentOf(course));
  return (
    <div className="check-page check-columns">
      <div className="check-stack">
        <h2>Find the mistake in your code</h2>
        <p>
          Your code is tried on many small terrains. You see your flood beside the right one, and never the solution.
          Your code stays on your computer.
        </p>
        <CourseChoice />
        {javaFile?.course === course && (
          <p role="status" className="callout">
            {javaFile.name} is Java for {assignmentOf(course).name}. Java runs on your own JDK, so check it with this
            file.
          </p>
        )}
        {runsHere(course) && (
          <div className="drop-code">
            <h3>Drop {file} anywhere on this page</h3>
            <p className="note">It runs here, with nothing to install.</p>
            <Button label="Write or paste it here" icon={Pencil} className="primary" onClick={() => openStub(course)} />
          </div>
        )}
        <Drafts />
        {checker && runsHere(course) && <h3>Or check it in Qt Creator</h3>}
        {checker && <CheckerSteps id={course} isSecond={runsHere(course)} />}
        <p className="note">
          With Node.js, you can also{' '}
          <a href={`${helpAddress('check')}#check-on-every-save`} target="_blank">
            check on every save
          </a>
          .
        </p>
      </div>
      <Sample course={course} />
    </div>
  );
}

function Sample({ course }: { course: Course }): ReactElement | undefined {
  // The rest of the view shows first.
  const shown = useDeferredValue<Course | null>(course, null);
  const finding = useMemo(() => (shown ? sampleFinding(shown) : undefined), [shown]);
  return (
    finding && (
      <section className="callout plain stack sample" aria-label="An example of a finding">
        <p className="note">An example of a finding</p>
        <h3>{finding.text}</h3>
        <ExampleFigures example={finding.example!} />
      </section>
    )
  );
}
