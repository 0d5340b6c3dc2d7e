import script from './frame.js?raw';
import type { Runtime } from './runtime.js';

/**
 * It names no address, so nothing in the frame or its workers can make a request. The page's own policy holds there
 * too, and lets only this one script run in the frame.
 */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

/**
 * Starts a guest that speaks through the port, and gives the function that ends it. A sandboxed frame belongs to no
 * origin, so the browser gives it none of the page's storage, caches or channels.
 */
export function openSandbox({ guests, files }: Runtime, guest: string, port: MessagePort): () => void {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${script}</script>`;
  frame.onload = () => frame.contentWindow!.postMessage({ guest: guests[guest], files }, '*', [port]);
  document.body.append(frame);
  return () => frame.remove();
}
