import { useEffect, useRef, useState, type ClipboardEvent, type ReactElement } from 'react';
import { Refusal } from '../../../core/refusal.js';
import { parseHoleGrid } from '../../../formats/holes/grid.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { CodeField, LONGEST_SHOWN } from '../../../ui/verdict/CodeField.js';
import { pasteGrid } from '../actions.js';
import { useHoles } from '../state.js';

/** A box, because a phone has no Ctrl+V and a browser may not let a button read the clipboard. */
export function PasteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => box.current!.focus(), []);

  function open(text: string): void {
    onClose();
    useHoles.setState({ pasted: '' });
    void pasteGrid(text);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    open(text);
  }

  /** A slip is told here, where the text can be mended. */
  function submit(): void {
    try {
      parseHoleGrid(box.current!.value);
      open(box.current!.value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(error.message);
    }
  }

  return (
    <Dialog title="Paste a grid" onClose={onClose}>
      <CodeField
        label="Rows of 0 (space) and 1 (solid), with or without the size above them"
        ref={box}
        rows={10}
        placeholder={'3 5\n11111\n10101\n11111'}
        onPaste={onPaste}
        defaultValue={useHoles.getState().pasted}
        onChange={({ target }) => {
          useHoles.setState({ pasted: target.value });
          setFault(undefined);
        }}
      />
      {fault && (
        <p role="alert" className="field-fault">
          {fault}
        </p>
      )}
      <div className="row">
        <Button label="Count its holes" className="primary push" onClick={submit} />
      </div>
    </Dialog>
  );
}
