import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button.js';
import { onFirstClick } from '../../../ui/first-click.js';
import { removeDraft, useDrafts } from './my-code.js';
import { openDraft } from './open-code.js';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** Says that typed code is saved here, and shows none of it. */
export function Drafts(): ReactElement | false {
  const drafts = useDrafts();
  return (
    drafts.length > 0 && (
      <section className="callout plain stack" aria-label="Saved code">
        <h3>Code that was typed here is saved in this browser</h3>
        {drafts.map(([key, { name, course, savedAt }]) => (
          <div key={key} className="row">
            <Button label={`Open ${name}`} onClick={() => openDraft(key, course)} />
            <span className="note">{WHEN.format(savedAt)}</span>
            <button type="button" className="text-button" onClick={onFirstClick(() => removeDraft(key))}>
              Remove from this computer
            </button>
          </div>
        ))}
      </section>
    )
  );
}
