import { Refusal } from '../../core/refusal.js';
import { decodeText } from '../text/decode.js';
import type { FolderFile } from './course-folder.js';
import type { Input } from './input.js';

const EXTENSIONS = ['hdr', 'prj', 'aux.xml', 'msk', 'aux', 'tab'];
const LONGEST_TEXT = 16_000_000;

/** A world file gives a raster's position. That of `a.tif` is `a.tfw`, `a.tifw` or `a.wld`. */
export function worldExtensionsOf(path: string): string[] {
  const own = /\.(\w{3,4})(\.gz)?$/i.exec(path)?.[1];
  return own ? [`${own[0]}${own.at(-1)}w`, `${own.slice(0, 3)}w`, `${own}w`, 'wld'] : ['wld'];
}

/** `a.prj` belongs to `a.asc` and to `a.asc.gz`, and so does `a.asc.prj`. */
export function isSideFileOf(
  path: string,
  other: string,
  extensions = [...EXTENSIONS, ...worldExtensionsOf(path)],
): boolean {
  const stems = [path.replace(/(\.[^./\\]*)?(\.gz)?$/i, ''), path.replace(/\.gz$/i, ''), path];
  const isAt = (own: string) => own.toLowerCase() === other.toLowerCase();
  return other !== path && stems.some((stem) => extensions.some((extension) => isAt(`${stem}.${extension}`)));
}

export function sideFilesOf(path: string, files: FolderFile[], extensions?: string[]): FolderFile[] {
  const stem = path.replace(/\.[^/\\]*$/, '').toLowerCase();
  return files.filter((file) => file.path.toLowerCase().startsWith(stem) && isSideFileOf(path, file.path, extensions));
}

export const besideIn =
  (path: string, files: FolderFile[]): Input['beside'] =>
  (...extensions) =>
    sideFilesOf(path, files, extensions)[0];

export async function textBeside(input: Input, ...extensions: string[]): Promise<string | undefined> {
  const file = input.beside(...extensions);
  if (file && file.size > LONGEST_TEXT) {
    throw new Refusal(`Its .${extensions[0]} is too large. The limit is ${LONGEST_TEXT / 1e6} MB.`);
  }
  return file && decodeText(await file.bytes());
}
