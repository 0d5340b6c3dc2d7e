import type { ReactElement } from 'react';
import { currentLink } from '../address/history-entry.js';
import { addressOf } from '../page/embed.js';
import { CopyButton } from './CopyButton.js';

/** The browser writes the markup, so a title or a file's name stays text. The frame is never added to this page. */
function embedCode(title: string): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, { title, width: '800', height: '500', src: addressOf(currentLink(), 'figure') });
  frame.setAttribute('loading', 'lazy');
  Object.assign(frame.style, { maxWidth: '100%', border: '0' });
  return frame.outerHTML;
}

/** Copies the HTML that shows the current view's figure in another page. Screen readers announce its `title`. */
export function CopyEmbedCode({ title, className }: { title: string; className?: string }): ReactElement {
  return <CopyButton label="Copy embed code" className={className} getText={() => embedCode(title)} />;
}
