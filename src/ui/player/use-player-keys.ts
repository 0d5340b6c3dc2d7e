import { useRef, type RefObject } from 'react';
import { useListener } from '../use-listener.js';
import { back, forward, toEnd, togglePlay, toNextEvent, toPreviousEvent, toStart, type Move } from './playhead.js';

const TAKES_TEXT = 'textarea, input:not([type], [role=spinbutton])';
const USES_SPACE = 'button, summary, select, input:not([type=range]), [role=application]';
const USES_HOME = 'select, [role=spinbutton]';
const USES_ARROWS = `${USES_HOME}, [type=radio], [role=application]`;

const scopeOf = (element: Element): Element | null => element.closest('dialog, [data-player-keys]');

function moveOf({ key, shiftKey }: KeyboardEvent, focused: Element, cameByTab: boolean): Move | undefined {
  const [next, previous] = shiftKey ? [toNextEvent, toPreviousEvent] : [forward, back];
  switch (key) {
    // A presenter's clicker sends the page keys.
    case 'PageDown':
    case 'PageUp':
      return key === 'PageDown' ? next : previous;
    case 'ArrowRight':
    case 'ArrowLeft':
      return focused.matches(USES_ARROWS) ? undefined : key === 'ArrowRight' ? next : previous;
    case 'Home':
    case 'End':
      return focused.matches(USES_HOME) ? undefined : key === 'Home' ? toStart : toEnd;
    case ' ':
      return cameByTab && focused.matches(USES_SPACE) ? undefined : togglePlay;
  }
}

/**
 * The player's keys, wherever the focus is in its page, its dialog or its `[data-player-keys]` ancestor.
 * Space presses a control only for someone who has just tabbed to it.
 */
export function usePlayerKeys(player: RefObject<Element | null>, move: (move: Move) => void): void {
  const cameByTab = useRef(false);
  const holdsSpace = useRef(false);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Tab') cameByTab.current = true;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (target.matches(TAKES_TEXT) || scopeOf(target) !== scopeOf(player.current!)) return;
    const found = moveOf(event, target, cameByTab.current);
    if (!found) return;
    event.preventDefault();
    event.stopPropagation();
    if (key.startsWith('Page')) cameByTab.current = false;
    holdsSpace.current = key === ' ';
    if (!(holdsSpace.current && event.repeat)) move(found);
  }

  // Firefox presses a button when Space is let go, whatever became of its going down.
  function onKeyUp(event: KeyboardEvent): void {
    if (holdsSpace.current && event.key === ' ') event.preventDefault();
    holdsSpace.current = false;
  }

  useListener('keydown', onKeyDown, { capture: true });
  useListener('keyup', onKeyUp, { capture: true });
  useListener('pointerdown', () => (cameByTab.current = false), { capture: true });
}
