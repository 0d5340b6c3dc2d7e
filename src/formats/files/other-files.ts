import { Refusal } from '../../core/refusal.js';
import type { Start } from './input.js';

const HEAD_LENGTH = 2048;

export const WHAT_OPENS =
  'These open: .terrain, GeoTIFF, NetCDF, ASCII grid (.asc), SRTM (.hgt or .bil), XYZ, PNG and CSV, also in a .zip or .gz.';
export const WORKBOOK = 'This is a workbook or a document, not a terrain. Save its grid of heights as CSV.';

export const notATerrain = (what: string): string => `This is ${what}, not a terrain. ${WHAT_OPENS}`;
const packed = (what: string) => `This is ${what} archive, not a terrain. Unpack it first. ${WHAT_OPENS}`;
const convertible = (what: string) =>
  `This is ${what}, which cannot be opened here. If it holds heights, convert it with "gdal_translate FILE out.tif". ${WHAT_OPENS}`;
export const UNKNOWN_BINARY = `${notATerrain('a binary file of an unknown kind')} "gdal_translate FILE out.tif" converts most other grids.`;

const MESSAGE_BY_START: [RegExp, string][] = [
  [/^<.*?(?<=<|:)kml[\s>]/is, notATerrain('a KML file of places and shapes')],
  [/^<.*?(?<=<)gpx[\s>]/is, notATerrain('a GPX track')],
  [/^(<[?!][^>]*>\s*)*<svg[\s>]/i, notATerrain('an SVG drawing')],
  [
    /^(<\?xml[^>]*>\s*)?<(!doctype html|(html|head|body|meta|title|script|div|h1|pre)[\s>])|^<!--/i,
    'This is a web page (HTML), not a terrain. Download the raw file, not the page that shows it.',
  ],
  [/^<PAMDataset/, 'This is an .aux.xml file, not a terrain. Open it together with its raster.'],
  [/^<VRTDataset/, convertible('a VRT file')],
  [/^<(\?xml|!doctype)/i, notATerrain('an XML document')],
  [/^\{\s*"|^\[\s*[[{]/, notATerrain('JSON')],
  [
    /^version https:\/\/git-lfs/i,
    'This is a Git LFS pointer, not the terrain itself. Run "git lfs pull" in its repository to get the file.',
  ],
  [
    /^\s*(package [\w.]+;|import java\.|public (final )?class )/m,
    'This is Java source, which the page cannot run. To test it, download TidesCheck.java under Check.',
  ],
  [/^\{\\rtf/, 'This is rich text (RTF), not a terrain. Save it as plain text.'],
  [/^DSAA\s/, convertible('a Surfer grid')],
  [/^@.*,\s*GRID\b/im, convertible('a ZMap grid')],
  [/^#(POINTS|ROWS|GRID)\s*$/m, convertible('a GXF grid')],
  [/(\d\.\d{15}D[+-]\d\d +-?){4}/, convertible('a USGS DEM')],
  [
    /^\[general\]|^POSITION_XMIN|^DatasetHeader|^file format :/m,
    convertible('the header of an R, SAGA, ER Mapper or Idrisi grid'),
  ],
  [/^netcdf .*\{/, 'This is a NetCDF file printed as text. Open the .nc file itself.'],
  [/^begin_of_head/m, convertible('an ISG grid')],
  [
    /^(PROJCS|GEOGCS|COMPD_CS|PROJCRS|GEOGCRS)\[/,
    'This is a .prj file, not a terrain. Open it together with its grid.',
  ],
  [
    /^ENVI\s|^(?=.*^NBITS\s)(?=.*^NROWS\s)(?!.*^\s*[-\d])/ims,
    'This is the .hdr of a BIL file, not a terrain. Open it together with its .bil.',
  ],
  [/^\0?([\t\n\r -~]\0){4}/, 'This is UTF-16 text with no byte-order mark. Save it as plain text in UTF-8.'],
  [/\0/, UNKNOWN_BINARY],
];

const MESSAGE_BY_MARK: [string, string][] = [
  ['\xff\xd8\xff', 'This is a JPEG picture, not a terrain. A height map must be a PNG or a GeoTIFF.'],
  ['GIF8', notATerrain('a GIF picture')],
  ['RIFF', notATerrain('a WebP picture or a recording')],
  ['\xd0\xcf\x11\xe0', WORKBOOK],
  ['7z\xbc\xaf', packed('a 7z')],
  ['Rar!', packed('a RAR')],
  ['\xfd7zXZ', packed('an xz')],
  ['BZh', packed('a bzip2')],
  ['\x28\xb5\x2f\xfd', packed('a Zstandard')],
  ['CDF\x05', convertible('NetCDF with 64-bit data (CDF-5)')],
  ['\x0e\x03\x13\x01', convertible('an HDF4 file')],
  ['DSBB', convertible('a Surfer grid')],
  ['DSRB', convertible('a Surfer grid')],
  ['EHFA_', convertible('an ERDAS .img file')],
  ['SQLite', convertible('a GeoPackage or another database')],
  ['\0\0\0\x0cjP', convertible('a JPEG 2000 file')],
  ['LASF', notATerrain('a LAS or LAZ cloud of points')],
  ['\0\0\x27\x0a', notATerrain('a shapefile')],
  ['\xca\xfe\xba\xbe', notATerrain('a compiled Java class')],
];

export function describeOtherBinary({ mark, isBinary }: Start): string | undefined {
  if (mark.startsWith('%PDF')) return notATerrain('a PDF');
  return isBinary ? MESSAGE_BY_MARK.find(([start]) => mark.startsWith(start))?.[1] : undefined;
}

export function describeOtherText(text: string): string | undefined {
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  return MESSAGE_BY_START.find(([start]) => start.test(head))?.[1];
}

/** Calls by its name whatever else gets saved under a terrain's name. */
export function refuseOtherFiles(text: string): void {
  if (text.trim() === '') throw new Refusal('The file is empty. It may be a download that failed.');
  const address = addressIn(text.trim());
  const message = address ? describeLink(address) : describeOtherText(text);
  if (message) throw new Refusal(message);
}

/** The address in a link file, letter for letter: the course's loaders name their copies after it. */
export function addressIn(text: string): string | undefined {
  if (text.length > HEAD_LENGTH) return undefined;
  return /^["<]?(https?:\/\/[^\s\p{C}"<>]+)[">]?$/iu.exec(text.trim())?.[1];
}

export function describeLink(address: string): string {
  return `This is a link file: the terrain itself is at ${address} (download that, and open it).`;
}
