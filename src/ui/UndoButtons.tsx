import { Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './IconButton.js';
import { isElsewhere } from './is-elsewhere.js';
import { useListener } from './use-listener.js';

/** Each is missing when there is nothing to undo, or to redo. */
interface UndoButtonsProps {
  onUndo?: () => void;
  onRedo?: () => void;
}

/** Once a field's entry has changed the page, it is that change that the user means to undo. */
const isEntered = ({ target }: Event): boolean => target instanceof Element && target.matches('[data-undoes-in-page]');

/** With their keyboard shortcuts, wherever the focus is in the view. */
export function UndoButtons({ onUndo, onRedo }: UndoButtonsProps): ReactElement {
  useListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (isElsewhere(event) && !isEntered(event))) return;
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? onRedo : onUndo)?.();
  });

  // The browser's own undo reaches such a field from any other, and from its menus. It would enter the old number anew.
  useListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history') || !isEntered(event)) return;
    event.preventDefault();
    (event.inputType === 'historyRedo' ? onRedo : onUndo)?.();
  });
  return (
    <div className="undo-buttons">
      <IconButton label="Undo" icon={Undo2} aria-disabled={!onUndo} onClick={onUndo} />
      <IconButton label="Redo" icon={Redo2} aria-disabled={!onRedo} onClick={onRedo} />
    </div>
  );
}
