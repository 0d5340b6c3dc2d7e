import type { LucideIcon } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { messageOf } from '../../../page/notices.js';
import { Button } from '../../../ui/Button.js';
import { useOpen } from '../../../workspace/current.js';
import { isFloodCurrent } from '../../../workspace/state.js';

interface SaveChoiceProps {
  label: string;
  icon: LucideIcon;
  onSave: () => Promise<void>;
  children?: ReactNode;
}

export function SaveChoice({ label, icon, onSave, children }: SaveChoiceProps): ReactElement {
  const [isSaving, setSaving] = useState(false);
  const [fault, setFault] = useState<string>();
  const isWaiting = !useOpen(isFloodCurrent) || isSaving;
  function save(): void {
    if (isWaiting) return;
    setSaving(true);
    setFault(undefined);
    void onSave()
      .catch((error) => setFault(messageOf(error, 'It could not be saved.')))
      .finally(() => setSaving(false));
  }
  return (
    <div className="save-choice">
      <Button label={label} icon={icon} aria-disabled={isWaiting} onClick={save} />
      {fault ? (
        <p role="alert" className="callout warn">
          {fault}
        </p>
      ) : (
        children && <p className="note">{isWaiting ? 'Working…' : children}</p>
      )}
    </div>
  );
}
