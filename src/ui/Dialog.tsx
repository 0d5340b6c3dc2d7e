import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './IconButton.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // The second half of the double click that opened it must not close it, or press what is now under the pointer.
  const isSecondHalf = useRef(true);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={isWide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === ref.current && onClose()}
      onMouseDown={(event) => {
        isSecondHalf.current &&= event.detail > 1;
        if (isSecondHalf.current) event.preventDefault();
        else if (event.target === ref.current) onClose();
      }}
      onClickCapture={(event) => {
        if (!isSecondHalf.current || event.detail < 2) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div className="dialog-body stack">{children}</div>
    </dialog>
  );
}
