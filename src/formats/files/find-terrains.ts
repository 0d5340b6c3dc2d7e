import { headOf } from './chunks.js';
import { isCourseTerrain, isShown, listTerrains, sortedByPath, type FolderFile } from './course-folder.js';
import { START_LENGTH, startOf } from './input.js';
import { kindOf, type Role } from './kinds.js';
import { sideFilesOf } from './side-files.js';

const PICTURE = /\.png$/i;
const TABLE = /\.[ct]sv$/i;
/** Zips inside, but never of terrains. */
const PACKAGE = /\.(jar|kmz|docx|xlsx|pptx|od[tsp])$/i;
const SIDE_FILE = /\.(msk|ovr|aux|hdr|prj|wld|pgw|pngw)$/i;
const LIKELY = /\.(txt|zip|gz|tgz|dat|grd)$/i;
const MOST_LOOKED_INTO = 200;

/** The files of a folder or an archive that are worth opening: by their names, or failing that by their content. */
export async function findTerrains(files: FolderFile[]): Promise<FolderFile[]> {
  const named = listTerrains(files);
  if (named.some(isCourseTerrain)) return named;
  // A download's list of its tiles or of its sources is a CSV too.
  const roleByTable = await withRoles(
    named.filter(({ path }) => TABLE.test(path)),
    files,
  );
  const sure = named.filter((file) => !roleByTable.has(file) || roleByTable.get(file) === 'heights');
  if (sure.some(({ path }) => !PICTURE.test(path))) return sure;

  const others = files.filter(
    (file) => isShown(file) && ![PACKAGE, PICTURE, SIDE_FILE].some((name) => name.test(file.path)),
  );
  const roleByFile = await withRoles(
    others.sort((a, b) => Number(LIKELY.test(b.path)) - Number(LIKELY.test(a.path))),
    files,
  );
  const having = (role: Role) => sortedByPath(others.filter((file) => roleByFile.get(file) === role));
  const grids = having('grid');
  const assignments = grids.filter(({ path }) => /(^|\/)grid\.txt$/i.test(path));
  return [assignments, having('heights'), grids, having('archive')].find(({ length }) => length > 0) ?? named;
}

async function withRoles(files: FolderFile[], neighbours: FolderFile[]): Promise<Map<FolderFile, Role | undefined>> {
  const roleByFile = new Map<FolderFile, Role | undefined>();
  for (const file of files.slice(0, MOST_LOOKED_INTO)) {
    // One that cannot be read is no candidate.
    const head = await headOf(file, START_LENGTH).catch(() => new Uint8Array());
    const start = startOf(file.path, head, file.size, sideFilesOf(file.path, neighbours, ['hdr']).length > 0);
    const { role } = await kindOf(start);
    roleByFile.set(file, typeof role === 'function' ? role(start) : role);
  }
  return roleByFile;
}
