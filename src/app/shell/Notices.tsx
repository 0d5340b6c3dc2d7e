import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { cancelJob } from '../../page/job.js';
import { clearAlert, clearWarning, useNotices, type Notice, type Prompt } from '../../page/notices.js';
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
        <div className="notice loading">
          <label>
            {loading.name}: {loading.stage.toLowerCase()}…
            <progress value={loading.fraction} />
          </label>
          <button type="button" className="button" onClick={cancelJob}>
            Cancel
          </button>
        </div>
      )}
      {isSaving && !loading && (
        <div className="notice loading">
          <p>Saving… Keep this page open until this message goes.</p>
        </div>
      )}
      {alert && (
        <div className="notice bad">
          <p role="alert">
            {alert.text}
            {alert.address && (
              <>
                {' '}
                Save{' '}
                <a href={alert.address} target="_blank" rel="noreferrer" download>
                  {alert.address}
                </a>{' '}
                (right-click, “Save link as”), then drop it here.
              </>
            )}
          </p>
          <Buttons notice={alert} dismissal="Dismiss" onClose={clearAlert} />
        </div>
      )}
      <div aria-live="polite" className="warnings">
        {Object.entries(warnings).map(([topic, warning]) => (
          <div key={topic} className="notice warn">
            <p>{warning.text}</p>
            <Buttons notice={warning} dismissal="Dismiss the warning" onClose={() => clearWarning(topic)} />
          </div>
        ))}
      </div>
    </aside>
  );
}

function Buttons(props: { notice: Notice; dismissal: string; onClose: () => void }): ReactElement {
  const actions = [props.notice.action, props.notice.secondAction].filter((action) => action !== undefined);
  return (
    <div className="row">
      {actions.map((action) => (
        <button
          key={action.label}
          type="button"
          className="button"
          onClick={() => {
            props.onClose();
            action.run();
          }}
        >
          {action.label}
        </button>
      ))}
      <IconButton label={props.dismissal} icon={X} onClick={props.onClose} />
    </div>
  );
}

function PromptDialog({ title, text, choices, answer }: Prompt): ReactElement {
  return (
    <Dialog title={title} onClose={cancelJob}>
      <p>{text}</p>
      <div className="row">
        {choices.map((choice, index) => (
          <button key={choice} type="button" className="button primary" onClick={() => answer(index)}>
            {choice}
          </button>
        ))}
        <button type="button" className="button" onClick={cancelJob}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
