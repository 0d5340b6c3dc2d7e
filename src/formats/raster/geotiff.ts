import { GeoTIFF, type GeoTIFFImage } from 'geotiff';
import type { GridSize } from '../../core/grid.js';
import { Refusal } from '../../core/refusal.js';
import type { Ground } from '../../core/terrain.js';
import { viewOf } from '../files/bytes.js';
import { headOf } from '../files/chunks.js';
import type { FolderFile } from '../files/course-folder.js';
import { notUnderstood, type Input } from '../files/input.js';
import { formatCount } from '../numbers.js';
import { declaredInTags } from './geotiff-tags.js';
import { checkCellCount, MAX_CELLS } from '../limits.js';
import type { Raster } from './raster.js';
import { damaged, refusingDamage } from '../refusals.js';
import { FLOAT_DIFFERENCES, isCount, visitBand } from './tiff-band.js';

/** The lesser values of the tag PhotometricInterpretation are greys. */
const RGB = 2;
const OVERVIEW = 1;
const MASK = 4;
const ALPHA_KINDS = [1, 2];
const SPECK = 1e-25;
const SWAPPED =
  'This big-endian TIFF was written with the bytes of its heights in the wrong order. ' +
  'Export it again, little-endian or with no predictor.';
const MAX_IMAGES = 64;
const PACKED_HEAD_LENGTH = 1 << 20;
const MAX_TAGS = 512;
const MAX_TAG_BYTES = 32_000_000;

/** The first band of the first image, or of its largest overview that fits. Three bands of bytes are colours. */
export function readGeoTiff(input: Input): Promise<Raster> {
  return refusingDamage('TIFF', async () => {
    const images = await imagesIn(input.bytes);
    const [full, image] = [images[0], largestThatFits(images)];
    const photometric = Number(full.fileDirectory.getValue('PhotometricInterpretation'));
    const bands = full.getSamplesPerPixel() - Number(alphaBandOf(full) > 0);
    const hasThreeBytes = bands === 3 && full.getBitsPerSample() === 8;
    const isColour = photometric === RGB && hasThreeBytes;
    if (photometric >= RGB && !isColour) {
      throw new Refusal('This is a colour picture, not an elevation model. Download the raw heights (a DEM) instead.');
    }
    if (hasThreeBytes && !isColour) notUnderstood(input, 'A TIFF of three bands of bytes, which may be colours,');
    const layers = isColour ? 1 : bands * images.filter((each) => !(subfileTypeOf(each) & (OVERVIEW | MASK))).length;
    if (layers > 1) input.notes.push({ text: 'The file has several bands or images, and the first is read.' });
    if (image !== full) input.notes.push({ text: describeOverview(full, image) });

    const declared = await declaredInTags(full, isColour, input);
    // With no no-data value, the blocks that GDAL leaves out are those that are all 0.
    const sparse = full.fileDirectory.hasTag('GDAL_NODATA') ? NaN : 0;
    const ground = await readBands(image, isColour ? 3 : 1, sparse, input);
    const mask = images.find((other) => other !== image && subfileTypeOf(other) & MASK && hasSize(other, ground));
    if (mask) await clearMasked(mask, 0, ground);
    if (alphaBandOf(image) > 0) await clearMasked(image, alphaBandOf(image), ground);
    const format = isColour ? 'colours' : 'geotiff';
    return { format, ...ground, ...declared, fullSize: sizeOf(full), mayBePhoto: isColour };
  });
}

/** Several bands become the digits of one number, in base 256. */
async function readBands(image: GeoTIFFImage, bands: number, sparse: number, { options }: Input): Promise<Ground> {
  const { rows, cols } = sizeOf(image);
  const heights = new Float64Array(rows * cols);
  const isSuspect = maySwapFloats(image);
  let [done, percent] = [0, 0];
  for (let band = 0; band < bands; band++) {
    await visitBand(image, band, sparse, (cell, count, values, at, stride) => {
      for (const end = cell + count; cell < end; cell++, at += stride) {
        if (isSuspect && values[at] !== 0 && Math.abs(values[at]) < SPECK) throw new Refusal(SWAPPED);
        heights[cell] = 256 * heights[cell] + values[at];
      }
      done += count;
      const reached = Math.floor((100 * done) / heights.length / bands);
      if (reached > percent) options.onProgress?.((percent = reached) / 100);
    });
  }
  return { rows, cols, heights };
}

/** A `.msk` is a TIFF beside a raster, whose zeros mark the cells with no data. */
export function applyMask(bytes: Uint8Array, ground: Ground): Promise<void> {
  return refusingDamage('TIFF', async () => {
    const mask = (await imagesIn(bytes)).find((image) => hasSize(image, ground));
    if (!mask) throw new Refusal('This mask is not of the raster’s size. It may be another file’s.');
    await clearMasked(mask, 0, ground);
  });
}

function clearMasked(mask: GeoTIFFImage, band: number, { heights }: Ground): Promise<void> {
  return visitBand(mask, band, 0, (cell, count, values, at, stride) => {
    for (const end = cell + count; cell < end; cell++, at += stride) if (values[at] === 0) heights[cell] = NaN;
  });
}

const imagesIn = (bytes: Uint8Array) => readTiffHeader(async (start, end) => bytes.subarray(start, end), bytes.length);
const sizeOf = (image: GeoTIFFImage): GridSize => ({ rows: image.getHeight(), cols: image.getWidth() });
const hasSize = (image: GeoTIFFImage, { rows, cols }: Ground) =>
  image.getHeight() === rows && image.getWidth() === cols;

export async function checkTiffSize(file: FolderFile): Promise<void> {
  // A packed file can only be read from its start, where a cloud-optimised one has its tags.
  const head = file.slice ? undefined : await headOf(file, PACKED_HEAD_LENGTH);
  largestThatFits(await readTiffHeader(file.slice ?? (async (start, end) => head!.subarray(start, end)), file.size));
}

/** The images with all their tags loaded: geotiff 3.0 reads a big-endian list of blocks wrongly if it loads it late. */
async function readTiffHeader(
  slice: (start: number, end: number) => Promise<Uint8Array>,
  fileSize: number,
): Promise<GeoTIFFImage[]> {
  let allowance = MAX_TAG_BYTES;
  const fetchSlice = async ({ offset, length }: { offset: number; length: number }) => {
    if ((allowance -= length) < 0) throw damaged('TIFF', 'its tags or blocks claim more room than they can have');
    return { offset, length, data: new Uint8Array(await slice(offset, offset + length)).buffer };
  };
  const tiff = await GeoTIFF.fromSource({
    fetchSlice,
    fetch: (slices) => Promise.all(slices.map(async (slice) => (await fetchSlice(slice)).data)),
    fileSize,
    close: async () => {},
  });
  tiff.parser.eager = true;
  const images: GeoTIFFImage[] = [];
  for (let at = tiff.firstIFDOffset; at !== 0 && images.length < MAX_IMAGES;) {
    const tags = viewOf(await slice(at, at + 8)).getUint16(
      tiff.bigTiff && !tiff.littleEndian ? 6 : 0,
      tiff.littleEndian,
    );
    if (tags > MAX_TAGS) throw damaged('TIFF', 'its list of tags is broken');
    const image = await tiff.getImage(images.length);
    images.push(image);
    at = image.fileDirectory.nextIFDByteOffset;
  }
  // Blocks may share their bytes, but not so as to make a small file long work.
  allowance = 2 * fileSize + 16 * MAX_TAG_BYTES;
  return images;
}

const cellsOf = (image: GeoTIFFImage): number => image.getHeight() * image.getWidth();
const subfileTypeOf = (image: GeoTIFFImage): number => image.fileDirectory.getValue('NewSubfileType') ?? 0;

function largestThatFits([full, ...others]: GeoTIFFImage[]): GeoTIFFImage {
  const overviews = others.filter((other) => subfileTypeOf(other) === OVERVIEW).sort((a, b) => cellsOf(b) - cellsOf(a));
  const image = [full, ...overviews].find((each) => cellsOf(each) <= MAX_CELLS) ?? full;
  const { rows, cols } = sizeOf(image);
  if (!isCount(rows) || !isCount(cols)) throw damaged('TIFF', 'it has no size');
  const percent = Math.max(1, Math.floor(100 * Math.sqrt(MAX_CELLS / (rows * cols))));
  checkCellCount(
    rows,
    cols,
    `It has no overview that fits. Make a coarser copy with "gdal_translate -outsize ${percent}% ${percent}% in.tif out.tif", or download a smaller area.`,
  );
  return image;
}

function describeOverview(full: GeoTIFFImage, overview: GeoTIFFImage): string {
  const size = (image: GeoTIFFImage) => `${formatCount(image.getHeight())} × ${formatCount(image.getWidth())}`;
  return (
    `This file has ${size(full)} cells, and the limit is ${MAX_CELLS / 1e6} million. So its overview of ` +
    `${size(overview)} is used, in which a narrow dike or channel may be lost.`
  );
}

/** libtiff 4.5 swaps the bytes of big-endian floats before it predicts them, and so writes specks such as 4e-41. */
function maySwapFloats(image: GeoTIFFImage): boolean {
  return !image.littleEndian && Number(image.fileDirectory.getValue('Predictor' as never)) === FLOAT_DIFFERENCES;
}

/** The band that says which cells are transparent, or 0. */
function alphaBandOf(image: GeoTIFFImage): number {
  const extras = Array.from(image.fileDirectory.getValue('ExtraSamples') ?? []);
  const alpha = extras.findIndex((kind) => ALPHA_KINDS.includes(kind));
  return alpha < 0 ? 0 : image.getSamplesPerPixel() - extras.length + alpha;
}
