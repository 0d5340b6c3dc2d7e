import type { GeoTIFFImage } from 'geotiff';
import { Refusal } from '../../core/refusal.js';
import { copy, unLzw, unpackBits, unzlib, type Expander } from '../files/expand.js';
import { CONVERT } from '../refusals.js';

const LOADER_BY_COMPRESSION: Partial<Record<number, (image: GeoTIFFImage) => Expander | Promise<Expander>>> = {
  1: () => copy,
  5: () => unLzw,
  8: () => unzlib,
  32946: () => unzlib,
  32773: () => unpackBits,
  34887: loadLerc,
  50000: loadZstd,
};
/** LZW, Deflate and ZSTD. With any other compression, the tag Predictor means nothing. */
const PREDICTING = [5, 8, 32946, 50000];
// prettier-ignore
const NAME_BY_COMPRESSION: Partial<Record<number, string>> = {
  2: 'CCITT', 3: 'CCITT', 4: 'CCITT', 6: 'JPEG', 7: 'JPEG', 34712: 'JPEG 2000', 34925: 'LZMA', 50001: 'WebP',
  50002: 'JPEG XL', 52546: 'JPEG XL',
};

/** Not geotiff's own decoders, which expand without limit and drop LERC's mask of cells with no data. */
export async function codecOf(image: GeoTIFFImage): Promise<{ expand: Expander; predictor: number }> {
  const compression = image.fileDirectory.getValue('Compression') ?? 1;
  const load = LOADER_BY_COMPRESSION[compression];
  const predictor = PREDICTING.includes(compression) && Number(image.fileDirectory.getValue('Predictor' as never));
  if (load) return { expand: await load(image), predictor: predictor || 1 };
  const name = NAME_BY_COMPRESSION[compression] ?? `method ${Number(compression)}`;
  throw new Refusal(`A TIFF compressed with ${name} cannot be read. ${CONVERT}`);
}

/** A block that is damaged or too long expands to nothing. */
async function loadZstd(): Promise<Expander> {
  const zstd = new (await import('zstddec')).ZSTDDecoder();
  await zstd.init();
  return (packed, into) => copy(zstd.decode(packed, into.length), into);
}

async function loadLerc(image: GeoTIFFImage): Promise<Expander> {
  const outer = Number((image.fileDirectory.getValue('LercParameters' as never) as number[] | undefined)?.[1] ?? 0);
  const unwrap = outer === 2 ? await loadZstd() : outer === 1 ? unzlib : copy;
  const { unLerc } = await import('./lerc.js');
  return (packed, into) => {
    // As much room as libtiff allows.
    const blob = new Uint8Array(100 + Math.ceil((4 * into.length) / 3));
    return unLerc(blob.subarray(0, unwrap(packed, blob)), into, image);
  };
}
