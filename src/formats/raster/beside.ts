import type { Transform } from '../../geo/transform.js';
import { headOf } from '../files/chunks.js';
import { notUnderstood, type Input } from '../files/input.js';
import { textBeside, worldExtensionsOf } from '../files/side-files.js';
import { naming } from '../refusals.js';
import { decodeText } from '../text/decode.js';
import type { Raster } from './raster.js';
import { verticalOfPrj } from './vertical.js';

/** Adds what the files beside a raster say. As in GDAL, an `.aux.xml` overrules the raster, and the others fill its gaps. */
export async function withSideFiles(own: Raster, input: Input): Promise<Raster> {
  const xml = await textBeside(input, 'aux.xml');
  const raster = xml === undefined ? { ...own } : (await import('./aux-xml.js')).withAuxXml(own, xml, input);
  raster.transform ??= await readWorldFile(input);

  const prj = (await textBeside(input, 'prj'))?.trim();
  if (prj && !/^VERT/i.test(prj)) raster.system ??= prj;
  for (const { unit, isDepth } of [raster.system, prj].map((text = '') => verticalOfPrj(text, input))) {
    raster.unit ??= unit;
    raster.isDepth ||= isDepth;
  }

  const mask = input.beside('msk');
  if (mask) await naming('Its .msk', async () => (await import('./geotiff.js')).applyMask(await mask.bytes(), raster));
  // LaTeX has an .aux too, and a .tab may be any table.
  const startsWith = async (extension: string, mark: string) => {
    const file = input.beside(extension);
    return file && decodeText(await headOf(file, mark.length)) === mark;
  };
  if (await startsWith('aux', 'EHFA')) notUnderstood(input, 'The .aux file beside it');
  if (!raster.transform && (await startsWith('tab', '!table'))) notUnderstood(input, 'The .tab file beside it');
  return raster;
}

/** Six numbers: the step along a row, the step down a column, and the centre of the first cell. */
async function readWorldFile(input: Input): Promise<Transform | undefined> {
  const text = await textBeside(input, ...worldExtensionsOf(input.name));
  if (text === undefined) return undefined;
  const numbers = text.trim().replaceAll(',', '.').split(/\s+/, 7).map(Number);
  const [a, d, b, e, x, y] = numbers;
  if (numbers.length === 6 && numbers.every(Number.isFinite) && a * e !== b * d) {
    return { corner: [x - (a + b) / 2, y - (d + e) / 2], across: [a, d], down: [b, e] };
  }
  notUnderstood(input, 'The world file beside it');
}
