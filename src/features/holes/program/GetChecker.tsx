import { ListChecks } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Dialog } from '../../../ui/Dialog.js';
import { CheckerSteps } from '../../../ui/verdict/CheckerSteps.js';

export function GetChecker(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <ListChecks />
        Get the checker
      </button>
      {isOpen && (
        <Dialog title="Find the mistake in your Hole Counter" onClose={() => setOpen(false)}>
          <p>
            One file runs your program on many small grids, and shows the smallest one that it gets wrong. Your code
            stays on your computer.
          </p>
          <CheckerSteps id="holes" />
        </Dialog>
      )}
    </>
  );
}
