import { isElsewhere } from './is-elsewhere.js';
import { useListener } from './use-listener.js';

/** Takes pasted text, wherever the focus is in the view. */
export function usePaste(take: (text: string) => unknown): void {
  useListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (text && !isElsewhere(event)) take(text);
  });
}
