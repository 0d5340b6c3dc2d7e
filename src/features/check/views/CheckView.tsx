import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.js';
import { useCourse } from '../../../workspace/course.js';
import { useDocument, useOpen } from '../../../workspace/current.js';
import { AnswersWay } from '../answers/AnswersWay.js';
import { TITLE_ID } from '../answers/TerrainExample.js';
import { isCourseFile } from '../course-file.js';
import { GridWay } from '../grid/GridWay.js';
import { takePastedGrid } from '../grid/pasted.js';
import { TerrainWay } from '../grid/TerrainWay.js';
import { CodeWay } from '../report/CodeWay.js';
import { showWay, useCheck, WAYS, type Way } from '../state.js';
import { NotACourseFile } from './SameTerrain.js';
import './check.css';

const LABEL_BY_WAY: Record<Way, string> = {
  code: 'My code',
  terrain: 'On this terrain',
  answers: 'Answers',
  grid: 'A grid',
};

export function CheckView(): ReactElement {
  const way = useCheck((state) => state.way);
  const isWatching = useCheck((state) => state.token !== undefined);
  const hasSixResults = useCourse((state) => state.course === 'rutgers');
  const { name } = useDocument();
  const offered = WAYS.filter(
    (each) => each === way || ((each !== 'terrain' || isWatching) && (each !== 'answers' || hasSixResults)),
  );
  useEffect(() => {
    addEventListener('paste', takePastedGrid);
    return () => removeEventListener('paste', takePastedGrid);
  }, []);
  return (
    <main className="check">
      <div className="check-page check-ways">
        <Choice
          label="What to check"
          hidesLabel
          options={offered.map((value) => ({ value, label: LABEL_BY_WAY[value] }))}
          value={way}
          onChange={showWay}
        />
      </div>
      {way === 'code' && <CodeWay />}
      {way === 'terrain' && (
        <OnCourseFile title={`Your code on ${name}`}>
          <TerrainWay />
        </OnCourseFile>
      )}
      {way === 'answers' && (
        <OnCourseFile title="Are your driver’s answers right?">
          <AnswersWay />
        </OnCourseFile>
      )}
      {way === 'grid' && (
        <OnCourseFile title="Compare a flood from any language">
          <GridWay />
        </OnCourseFile>
      )}
    </main>
  );
}

/** A way that needs a terrain that the student's program can load. Each terrain starts it afresh. */
function OnCourseFile({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const canCompare = useOpen(isCourseFile);
  const { id } = useDocument();
  return (
    <div className="check-page">
      <h2 id={TITLE_ID} tabIndex={-1}>
        {title}
      </h2>
      <div key={id}>{canCompare ? children : <NotACourseFile />}</div>
    </div>
  );
}
