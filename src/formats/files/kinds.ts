import { Refusal } from '../../core/refusal.js';
import type { Raster } from '../raster/raster.js';
import type { Reading } from '../terrain-file.js';
import { hasKeyword } from '../terrain/title.js';
import type { FolderFile } from './course-folder.js';
import { LOW_HEIGHTS, textOf, type Input, type Start } from './input.js';
import { isAsciiGrid, srtmSizeOf } from './marks.js';
import { addressIn, describeOtherBinary, describeOtherText, UNKNOWN_BINARY } from './other-files.js';
import { checkNumbersSize, checkTerrainSize, readNumbers, readTerrainText, roleOfNumbers } from './read-text.js';

/** What a file is to a folder that holds it. */
export type Role = 'heights' | 'grid' | 'archive' | 'picture';

interface Kind {
  fits: (start: Start) => unknown;
  role?: Role | ((start: Start) => Role | undefined);
  /** An archive's reader gives its files. */
  read: (input: Input) => Promise<Reading | Raster | FolderFile[]>;
  /** Refuses a long file that is past a limit, reading little and keeping none. */
  checkSize?: (file: FolderFile, start: Start) => Promise<unknown>;
}

const marked = (mark: RegExp) => (start: Start) => mark.test(start.mark);
const refused = (describe: (start: Start) => string | undefined): Kind => ({
  fits: describe,
  read: (input) => Promise.reject(new Refusal(describe(input))),
});

const srtm: Omit<Kind, 'fits'> = {
  role: 'heights',
  read: async (input) => (await import('../raster/srtm.js')).readSrtm(input),
};

/** Every kind of file. The first that fits is taken, and its reader loads on demand. */
const KINDS: Kind[] = [
  {
    fits: ({ mark }) => ['PK\x03\x04', 'PK\x05\x06'].includes(mark.slice(0, 4)),
    role: 'archive',
    read: async ({ bytes }) => (await import('./zip.js')).listZip(bytes),
  },
  {
    fits: ({ mark }) => mark.startsWith('\x1f\x8b\x08'),
    role: 'archive',
    read: async (input) => [(await import('./gzip.js')).fileInGzip(input)],
  },
  {
    fits: marked(/^.{257}ustar(\0| {2}\0)/s),
    role: 'archive',
    read: async ({ bytes }) => (await import('./tar.js')).listTar(bytes),
  },
  {
    fits: marked(/^(II[*+]\0|MM\0[*+])/),
    role: 'heights',
    read: async (input) => (await import('../raster/geotiff.js')).readGeoTiff(input),
    checkSize: async (file) => (await import('../raster/geotiff.js')).checkTiffSize(file),
  },
  {
    fits: marked(/^\x89PNG/),
    role: 'picture',
    read: async (input) => (await import('../raster/png.js')).readPng(input),
    checkSize: async (_, { mark }) =>
      (await import('../raster/png-chunks.js')).dataLength(Uint8Array.from(mark, (byte) => byte.charCodeAt(0))),
  },
  {
    fits: (start) => ['CDF\x01', 'CDF\x02', '\x89HDF'].includes(start.mark.slice(0, 4)),
    role: 'heights',
    read: async (input) => (await import('../raster/netcdf.js')).readNetCdf(input),
  },
  // These two have no mark, and their first height may look like one.
  {
    fits: (start) =>
      /\.(bil|bip|bsq|flt)$/i.test(start.name)
        ? start.isBinary || start.hasHdr || srtmSizeOf(start.size)
        : start.isBinary && start.hasHdr && !/\.hgt$/i.test(start.name) && !describeOtherBinary(start),
    role: 'heights',
    read: async (input) => (await import('../raster/bil.js')).readBil(input),
  },
  { fits: ({ name, isBinary, size }) => srtmSizeOf(size) && (isBinary || /\.hgt$/i.test(name)), ...srtm },
  refused(describeOtherBinary),
  { fits: ({ name, isBinary }) => isBinary && /\.hgt$/i.test(name), ...srtm },
  refused(({ mark }) => (LOW_HEIGHTS.test(mark) ? UNKNOWN_BINARY : undefined)),
  { fits: ({ head }) => addressIn(head), read: async ({ head }) => readLink(addressIn(head)!) },
  refused(({ head }) => describeOtherText(head)),
  {
    fits: ({ head }) => isAsciiGrid(head),
    role: 'heights',
    read: async (input) => (await import('../raster/esri-ascii.js')).readAsciiGrid(input),
    checkSize: async (file, { head }) => (await import('../raster/esri-ascii.js')).checkAsciiGridSize(file, head),
  },
  {
    fits: ({ head }) => hasKeyword(head),
    role: 'heights',
    read: async ({ bytes, options }) => readTerrainText(textOf(bytes), options),
    checkSize: checkTerrainSize,
  },
  {
    fits: async (start) => (await import('../raster/points-layout.js')).pointListOf(start),
    role: 'heights',
    read: async (input) => (await import('../raster/points.js')).readPoints(input),
  },
  // A .terrain with no first line, a table and a Hole Counter grid can only be told apart by trying them.
  {
    fits: () => true,
    role: roleOfNumbers,
    read: readNumbers,
    checkSize: checkNumbersSize,
  },
];

export async function kindOf(start: Start): Promise<Kind> {
  for (const kind of KINDS) if (await kind.fits(start)) return kind;
  return KINDS.at(-1)!;
}

function readLink(address: string): Reading {
  if (URL.canParse(address)) return { kind: 'link', address };
  throw new Refusal('This is a link file, but its address is not valid.');
}
