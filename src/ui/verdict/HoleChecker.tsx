import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { Button } from '../Button.js';
import { Dialog } from '../Dialog.js';
import { CheckerSteps } from './CheckerSteps.js';

const useOffered = create(() => false);

/** Opens the dialog, now or when its button is next shown. */
export const offerHoleChecker = (): void => useOffered.setState(true);

export function HoleChecker(): ReactElement {
  const isOffered = useOffered();
  return (
    <>
      <Button label="Get the checker" icon={ListChecks} aria-haspopup="dialog" onClick={offerHoleChecker} />
      {isOffered && (
        <Dialog title="Find the mistake in your Hole Counter" onClose={() => useOffered.setState(false)}>
          <p>
            One file runs your program on many small grids with your own JDK, and shows the smallest one that it gets
            wrong. Your code stays on your computer.
          </p>
          <CheckerSteps id="holes" />
        </Dialog>
      )}
    </>
  );
}
