import { useEffect } from 'react';
import { isElsewhere } from './is-elsewhere.js';

/** Takes pasted text, wherever the focus is in the view. */
export function usePaste(take: (text: string) => unknown): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData('text/plain');
      if (text && !isElsewhere(event)) take(text);
    }
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, [take]);
}
