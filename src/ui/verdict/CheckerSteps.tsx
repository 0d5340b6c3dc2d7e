import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTab } from '../../address/tab.js';
import { checkerFileOf } from '../../check/checker-files.js';
import { assignmentOf, type AssignmentId } from '../../core/assignments/list.js';
import { showFailure } from '../../page/notices.js';
import { writeCheckerFor } from '../../runners/write-checker.js';
import { Button } from '../Button.js';
import { CopyButton } from '../CopyButton.js';
import { saveFile } from '../save-file.js';
import './verdict.css';

async function saveChecker(id: AssignmentId, file: string): Promise<void> {
  try {
    const source = await writeCheckerFor(id, location.href, { hidesLines: useTab.getState().hidesLines });
    saveFile(file, new Blob([source], { type: 'application/octet-stream' }));
  } catch (error) {
    showFailure(error, `${file} could not be made.`);
  }
}

/** How to get and run the one-file checker of an assignment that has one. `isSecond`: a better way stands above it. */
export function CheckerSteps({ id, isSecond }: { id: AssignmentId; isSecond?: boolean }): ReactElement {
  const { file, place, run, commands } = checkerFileOf(assignmentOf(id))!;
  return (
    <ol className="check-steps">
      <li>
        <Button
          label={`Download ${file}`}
          icon={Download}
          className={isSecond ? '' : 'primary'}
          onClick={() => saveChecker(id, file)}
        />
      </li>
      <li>Put it {place}.</li>
      <li>
        <div className="stack">
          {run}
          {commands && (
            <>
              <pre className="code-block">{commands}</pre>
              <div className="row">
                <CopyButton label="Copy the commands" getText={() => `${commands}\n`} />
                <span className="note">Needs JDK 10 or later.</span>
              </div>
            </>
          )}
        </div>
      </li>
    </ol>
  );
}
