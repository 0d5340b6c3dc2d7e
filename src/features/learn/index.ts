import { addRoute } from '../../address/routes.js';
import { IS_EMBEDDED } from '../../page/embed.js';
import type { LearnServices } from '../../page/hand-offs.js';
import { currentWorkspace } from '../../workspace/current.js';
import { HOLES_EXAMPLE, openCase, setAlgorithm, showTerrain } from './boards.js';
import { wholeOf } from './model/board-part.js';
import { fitsWhole } from './model/board.js';
import { beginLesson } from './player.js';
import { route } from './route.js';
import { drawing, followDrawing, replaceBoard, useLearn } from './state.js';

export { LearnView as View } from './views/LearnView.js';

/** Opens on what the address says, or else on an example. */
export async function start(): Promise<LearnServices> {
  await drawing.start();
  drawing.store.subscribe(followDrawing);
  addRoute('learn', route);
  if (!useLearn.getState().isReady) await openExample();
  return { openCase, takeOpenTerrain };
}

async function openExample(): Promise<void> {
  await setAlgorithm('flood');
  // The first lesson has to be fetched, and this one does not.
  if (!useLearn.getState().isReady) replaceBoard(HOLES_EXAMPLE, { algorithm: 'holes', isChosen: false });
  if (!useLearn.getState().isChosen && !IS_EMBEDDED) beginLesson();
}

function takeOpenTerrain(): boolean {
  const state = currentWorkspace()?.state;
  if (!state || !fitsWhole(state.terrain.flood.scene)) return false;
  showTerrain(state, wholeOf(state.terrain.flood.scene));
  return true;
}
