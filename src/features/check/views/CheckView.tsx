import { FileCode } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { useTab } from '../../../address/tab.js';
import { Choice } from '../../../ui/Choice.js';
import { FileButton } from '../../../ui/FileButton.js';
import { usePaste } from '../../../ui/use-paste.js';
import { useCourse } from '../../../workspace/course.js';
import { useDocument, useOpen } from '../../../workspace/current.js';
import { AnswersWay } from '../answers/AnswersWay.js';
import { TITLE_ID } from '../answers/TerrainExample.js';
import { useMyCode } from '../code/my-code.js';
import { openCode } from '../code/open-code.js';
import { isCourseFile } from '../course-file.js';
import { GridWay } from '../grid/GridWay.js';
import { takePastedGrid } from '../grid/pasted.js';
import { TerrainWay } from '../grid/TerrainWay.js';
import { CodeWay } from '../report/CodeWay.js';
import { showWay, useCheck, WAYS, type Way } from '../state.js';
import { NotACourseFile } from './SameTerrain.js';
import './check.css';
import '../code/code.css';

const CodeDesk = lazy(() => import('../code/CodeDesk.js'));

const LABEL_BY_WAY: Record<Way, string> = {
  code: 'My code',
  terrain: 'On this terrain',
  answers: 'Answers',
  grid: 'A grid',
};

export function CheckView(): ReactElement {
  const isWatching = useCheck((state) => state.token !== undefined);
  const hasReport = useTab((tab) => tab.report !== undefined);
  const code = useMyCode((state) => (isWatching || hasReport ? undefined : state.code));
  const canRun = isWatching || code !== undefined;
  const way = useCheck((state) => (state.way === 'terrain' && !canRun ? 'code' : state.way));
  const hasSixResults = useCourse((state) => state.course === 'rutgers');
  const offered = WAYS.filter(
    (each) => each === way || ((each !== 'terrain' || canRun) && (each !== 'answers' || hasSixResults)),
  );
  usePaste(takePastedGrid);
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
        <FileButton label="Open your code" icon={FileCode} onFiles={openCode} />
      </div>
      {code && (way === 'code' || way === 'terrain') ? (
        <Suspense>
          <CodeDesk code={code} isOnTerrain={way === 'terrain'} />
        </Suspense>
      ) : (
        <Page key={way} way={way} />
      )}
    </main>
  );
}

/** All ways but `code` need a terrain that the student's program can load. Each terrain starts them afresh. */
function Page({ way }: { way: Way }): ReactElement {
  const canCompare = useOpen(isCourseFile);
  const { id, name } = useDocument();
  if (way === 'code') return <CodeWay />;
  const { title, View } = {
    terrain: { title: `Your code on ${name}`, View: TerrainWay },
    answers: { title: 'Are your driver’s answers right?', View: AnswersWay },
    grid: { title: 'Compare a flood from any language', View: GridWay },
  }[way];
  return (
    <div className="check-page">
      <h2 id={TITLE_ID} tabIndex={-1}>
        {title}
      </h2>
      <div key={id}>{canCompare ? <View /> : <NotACourseFile />}</div>
    </div>
  );
}
