import { clearWarning } from '../../page/notices.js';
import { usePage } from '../../page/view.js';
import { useCurrent } from '../../workspace/current.js';

/** Each is given once its terrain is open. */
const OF_A_TERRAIN = ['link', 'copy', 'migration'];
/** Each is given before the user picks one of the folder's terrains. */
const OF_A_FOLDER = ['cache', 'replaced', 'left-out'];

/** A warning goes with the terrain, or the folder, that it is about. */
export function dropOldWarnings(): void {
  useCurrent.subscribe(({ workspace }) => {
    OF_A_TERRAIN.forEach(clearWarning);
    // A terrain that opens behind the picker was opened by the folder itself.
    if (!workspace?.state.document.folder && !usePage.getState().isPicking) OF_A_FOLDER.forEach(clearWarning);
  });
}
