import { usePage } from '../../page/view.js';
import { currentWorkspace, followWorkspace, useCurrent } from '../../workspace/current.js';
import { nameTowns } from './places/towns.js';
import { stopPlaying } from './play.js';
import { resetTools } from './tools.js';

export { FloodView as View } from './views/FloodView.js';

export async function start(): Promise<undefined> {
  useCurrent.subscribe(({ workspace }) => workspace && resetTools(workspace.state));
  followWorkspace(({ terrain }, old) => terrain.facts === old?.terrain.facts || nameTowns(currentWorkspace()!));
  usePage.subscribe(({ view, isPicking }) => (view !== 'flood' || isPicking) && stopPlaying(currentWorkspace()));
}
