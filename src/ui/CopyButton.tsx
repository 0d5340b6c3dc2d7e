import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from './Button.js';

interface CopyButtonProps {
  label: string;
  getText: () => string;
  className?: string;
  onCopied?: () => void;
}

const CONFIRMATION_MS = 2500;

export function CopyButton({ label, getText, className, onCopied }: CopyButtonProps): ReactElement {
  const [outcome, setOutcome] = useState<'Copied' | 'The browser would not copy it'>();
  useEffect(() => {
    if (outcome !== 'Copied') return;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(getText());
      setOutcome('Copied');
      onCopied?.();
    } catch {
      setOutcome('The browser would not copy it');
    }
  }

  return (
    <>
      <Button label={label} icon={outcome === 'Copied' ? Check : Copy} className={className} onClick={copy} />
      <span role="status" className={!outcome || outcome === 'Copied' ? 'unseen' : 'field-fault'}>
        {outcome}
      </span>
    </>
  );
}
