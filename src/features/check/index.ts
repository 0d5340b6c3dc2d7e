import { addRoute } from '../../address/routes.js';
import type { CheckServices } from '../../page/hand-offs.js';
import { sheets } from './answers/sheet.js';
import { startMyCode } from './code/my-code.js';
import { openCode } from './code/open-code.js';
import { pastedGrids, takeGridFile } from './grid/pasted.js';
import { followToken } from './report/watch.js';
import { route } from './route.js';

export { CheckView as View } from './views/CheckView.js';

export async function start(): Promise<CheckServices> {
  await Promise.all([sheets.start(), pastedGrids.start(), startMyCode()]);
  followToken();
  addRoute('check', route);
  return { takeFile: takeGridFile, openCode };
}
