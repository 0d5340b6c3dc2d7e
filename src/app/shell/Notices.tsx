import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { cancelJob } from '../../page/job.js';
import { clearAlert, clearWarning, useNotices, type Notice, type Prompt } from '../../page/notices.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { IconButton } from '../../ui/IconButton.js';

export function Notices(): ReactElement {
  const { prompt, stage } = useNotices();
  return (
    <>
      {stage ? createPortal(<NoticeList />, stage) : <NoticeList />}
      {prompt && <PromptDialog {...prompt} />}
    </>
  );
}

function NoticeList(): ReactElement {
  const { loading, alert, warnings, isSaving } = useNotices();
  const list = useRef<HTMLElement>(null);
  // On a phone the page may be scrolled far past them. These two answer what the user has just done.
  const isLoading = loading !== undefined;
  useEffect(() => {
    if ((alert || isLoading) && scrollY > 0) list.current!.scrollIntoView({ block: 'nearest' });
  }, [alert, isLoading]);
  return (
    <aside ref={list} className="notices" aria-label="Messages">
      {loading && (
        <div className="notice row loading" data-unasked={loading.isUnasked}>
          <label>
            {loading.name}: {loading.stage.toLowerCase()}…
            <progress value={loading.fraction} />
          </label>
          <Button label="Cancel" onClick={cancelJob} />
        </div>
      )}
      {isSaving && !loading && (
        <div className="notice row loading">
          <p>Saving… Keep this page open until this message goes.</p>
        </div>
      )}
      {alert && <Message notice={alert} isAlert onClose={clearAlert} />}
      <div aria-live="polite" className="warnings">
        {Object.entries(warnings).map(([topic, warning]) => (
          <Message key={topic} notice={warning} onClose={() => clearWarning(topic)} />
        ))}
      </div>
    </aside>
  );
}

function Message(props: { notice: Notice; isAlert?: boolean; onClose: () => void }): ReactElement {
  const { text, address, action, secondAction } = props.notice;
  function take(run: () => void): void {
    props.onClose();
    run();
  }
  return (
    <div className={`notice row ${props.isAlert ? 'bad' : 'warn'}`}>
      <p role={props.isAlert ? 'alert' : undefined}>
        {text}
        {address && (
          <>
            {' '}
            Save{' '}
            <a href={address} target="_blank" rel="noreferrer" download>
              {address}
            </a>{' '}
            (right-click, “Save link as”), then drop it here.
          </>
        )}
      </p>
      <div className="row">
        {action && <Button label={action.label} onClick={() => take(action.run)} />}
        {secondAction && <Button label={secondAction.label} onClick={() => take(secondAction.run)} />}
        <IconButton label={props.isAlert ? 'Dismiss' : 'Dismiss the warning'} icon={X} onClick={props.onClose} />
      </div>
    </div>
  );
}

function PromptDialog({ title, text, choices, answer }: Prompt): ReactElement {
  return (
    <Dialog title={title} onClose={cancelJob}>
      <p>{text}</p>
      <div className="row">
        {choices.map((choice, index) => (
          <Button key={choice} label={choice} className="primary" onClick={() => answer(index)} />
        ))}
        <Button label="Cancel" onClick={cancelJob} />
      </div>
    </Dialog>
  );
}
