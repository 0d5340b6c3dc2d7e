import { Download, X } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { assignmentOf } from '../../../core/assignments/list.js';
import { IconButton } from '../../../ui/IconButton.js';
import { saveFile } from '../../../ui/save-file.js';
import { LiveFlood } from './LiveFlood.js';
import { LiveReport } from './LiveReport.js';
import { closeCode, removeDraft, useMyCode, type Code } from './my-code.js';
import { canFollow, pickAndFollow, useOpened } from './open-code.js';
import { endSession } from './run.js';
import { loadRuntime, useRuntimes } from './runtime.js';
import { RuntimeCard } from './RuntimeCard.js';

const CodeEditor = lazy(() => import('./CodeEditor.js'));

useMyCode.subscribe(({ code }) => code || endSession());

/** The student's code, beside its report or its flood of the open terrain. */
export default function CodeDesk({ code, isOnTerrain }: { code: Code; isOnTerrain: boolean }): ReactElement {
  const { language } = assignmentOf(code.course);
  const isReady = useRuntimes((all) => all[language]?.stage === 'ready');
  useEffect(() => void loadRuntime(language), [language]);
  const Result = isOnTerrain ? LiveFlood : LiveReport;
  return (
    <div className={isOnTerrain ? 'code-desk on-terrain' : 'code-desk'}>
      <section className="code-pane" aria-label="Your code">
        <div className="code-head">
          <h2>{code.name}</h2>
          <IconButton
            label="Download your code"
            icon={Download}
            onClick={() => saveFile(code.name, new Blob([code.source]))}
          />
          <IconButton label="Close your code" icon={X} onClick={closeCode} />
        </div>
        <Suspense fallback={<div className="code-editor" />}>
          <CodeEditor key={language} />
        </Suspense>
        <WhereItIsKept />
      </section>
      <div className="code-result">
        {isReady ? <Result key={language} code={code} /> : <RuntimeCard language={language} />}
      </div>
    </div>
  );
}

function WhereItIsKept(): ReactElement {
  const draft = useMyCode((state) => state.draft);
  const disk = useOpened((state) => state.disk);
  if (draft) {
    return (
      <p className="code-foot note">
        What you type is saved in this browser{disk && ', and your file is no longer followed'}.{' '}
        <button type="button" className="text-button" onClick={() => removeDraft(draft)}>
          Remove from this computer
        </button>
      </p>
    );
  }
  return (
    <p className="code-foot note">
      {disk === 'lost' && <strong>The file can no longer be read. This is its last text. </strong>}
      {disk === 'followed' && 'Following the file as you save it. '}
      Only this tab keeps it.{' '}
      {canFollow && disk !== 'followed' && (
        <button type="button" className="text-button" onClick={pickAndFollow}>
          Follow a file as you save it
        </button>
      )}
    </p>
  );
}
