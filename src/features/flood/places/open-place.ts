import { centreCellOf } from '../../../geo/window-cells.js';
import type { PlaceWindow } from '../../../geo/place-window.js';
import { openOrigin } from '../../../sources/open.js';
import type { Inputs } from '../../../workspace/state.js';

/** With its centre selected, so that the page says at once when that floods. */
export function openPlace(window: PlaceWindow, town: string, inputs?: Partial<Inputs>): void {
  void openOrigin({ kind: 'place', window, town }, { inputs: { cell: centreCellOf(window), ...inputs } });
}
