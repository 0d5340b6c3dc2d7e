import { addRoute } from '../../address/routes.js';
import type { HolesServices } from '../../page/hand-offs.js';
import { openGrid } from './actions.js';
import { drawing } from './drawing.js';
import { outputs } from './program/outputs.js';
import { route } from './route.js';
import { followDrawing, useHoles } from './state.js';
import { names } from './student-name.js';

export { HolesView as View } from './views/HolesView.js';

export async function start(): Promise<HolesServices> {
  drawing.store.subscribe(followDrawing);
  await Promise.all([drawing.start(), names.start(), outputs.start()]);
  addRoute('holes', route);
  return { store: useHoles, openGrid };
}
