import { Refusal } from '../../core/refusal.js';
import { uprightAt } from '../../geo/transform.js';
import { notUnderstood, type Input } from '../files/input.js';
import { naming } from '../refusals.js';
import { numberInCell } from '../text/cells.js';
import { quote } from '../text/places.js';
import { isCellType, type CellLayout } from './binary-cells.js';
import { declaredIn, readGridHeader, sizeIn } from './grid-header.js';
import type { Declared } from './raster.js';
import { declaredUnit, unitNamed } from './vertical.js';

export interface Hdr extends CellLayout {
  bands: number;
  /** The bands take turns by line (`bil`), by cell (`bip`), or not at all (`bsq`). */
  order: string;
  bandRowBytes?: number;
  bandGap?: number;
  /** It gives 32 bits and no type. */
  mayBeFloats?: boolean;
  declared: Declared;
}

const ESRI_KEYS =
  /^(nbits|nbands|pixeltype|data_?type|byteorder|layout|interleaving|skipbytes|(band|total)rowbytes|bandgapbytes)$/;
const ENVI_KEYS =
  /^(samples|lines|bands|header offset|data type|interleave|byte order|map info|coordinate system string|data (ignore value|(gain|offset) values|units)|description|file type|band names|default \w+|sensor type|wavelength.*|[xy] start|projection info|pixel size|z plot \w+|acquisition time)$/;
const ENVI_ENTRY = /^([^=;\r\n]{1,80})=[ \t]*(?:\{([^{}]*)\}|(.*))/gm;
const ENVI_TYPES = { 1: 'Uint8', 2: 'Int16', 3: 'Int32', 4: 'Float32', 5: 'Float64', 12: 'Uint16', 13: 'Uint32' };

/** The header of bare binary cells, in Esri's words or ENVI's. */
export async function readHdr(text: string, input: Input): Promise<Hdr> {
  const hdr = /^\s*ENVI\s/.test(text) ? readEnvi(text, input) : await readEsri(text, input);
  if (!/^(bil|bip|bsq|flt)$/.test(hdr.order)) notUnderstood(input, `The layout ${quote(hdr.order)} in its .hdr`);
  return hdr;
}

async function readEsri(text: string, input: Input): Promise<Hdr> {
  const header = await naming('Its .hdr', async () => readGridHeader(text, 0));
  const size = sizeIn(header, 'Its .hdr');
  const rest = text.slice(header.end).trim();
  if (rest) notUnderstood(input, `${quote(rest.split(/[\r\n]/, 1)[0])} in its .hdr`);
  const word = (...keys: string[]) =>
    keys.map((key) => header.others.get(key)?.split(/\s/)[0].toLowerCase()).find(Boolean);
  const count = (key: string) => (word(key) ? Number(word(key)) : undefined);

  const isFloatFile = /\.flt$/i.test(input.name);
  const named = word('pixeltype', 'datatype', 'data_type');
  // Such as SIGNEDINT, R32 or float32.
  const [, letter = '', namedBits] = /^(?:([sufri])[a-z_]*(\d*))?$/.exec(named ?? '') ?? ['', '?'];
  const bits = count('nbits') ?? (Number(namedBits) || (isFloatFile ? 32 : 8));
  // USGS's older headers name no type, and their heights are signed.
  const kind = letter || (isFloatFile ? 'f' : bits > 8 ? 's' : 'u');
  const type = `${{ s: 'Int', i: 'Int', u: 'Uint', f: 'Float', r: 'Float' }[kind]}${bits}`;
  if (!isCellType(type) || (namedBits && Number(namedBits) !== bits)) {
    throw new Refusal(
      `Its .hdr gives cells of ${bits} bits${named ? ` and the type ${quote(named)}` : ''}, which cannot be read.`,
    );
  }
  const byteOrder = word('byteorder') ?? '';
  const isLittleEndian = /^(i|lsb)/.test(byteOrder);
  if (bits > 8 && !isLittleEndian && !byteOrder.startsWith('m'))
    throw new Refusal('Its .hdr must give BYTEORDER I or M.');
  return {
    ...size,
    type,
    isLittleEndian,
    mayBeFloats: type === 'Int32' && !named,
    bands: count('nbands') ?? 1,
    order: word('layout', 'interleaving') ?? /\.(bip|bsq)$/i.exec(input.name)?.[1].toLowerCase() ?? 'bil',
    start: count('skipbytes'),
    rowStep: count('totalrowbytes'),
    bandRowBytes: count('bandrowbytes'),
    bandGap: count('bandgapbytes'),
    declared: declaredIn(header, size, input, ESRI_KEYS),
  };
}

function readEnvi(text: string, input: Input): Hdr {
  const [stray] = /^[ \t]*[^;\s].*/m.exec(text.replace(/^\s*ENVI.*/, '').replace(ENVI_ENTRY, '')) ?? [];
  if (stray) notUnderstood(input, `${quote(stray.trim())} in its .hdr`);
  const entries = [...text.matchAll(ENVI_ENTRY)];
  const values = new Map(entries.map(([, key, list, one]) => [key.trim().toLowerCase(), (list ?? one).trim()]));
  for (const key of values.keys()) if (!ENVI_KEYS.test(key)) notUnderstood(input, `The key ${quote(key)} in its .hdr`);

  function first(key: string, usual?: number): number {
    const number = values.has(key) ? numberInCell(values.get(key)!.split(',')[0]) : usual;
    if (number !== undefined) return number;
    throw new Refusal(`Its .hdr gives no number for ${quote(key)}.`);
  }

  const [rows, cols] = [first('lines'), first('samples')];
  if (![rows, cols].every((count) => Number.isInteger(count) && count > 0)) {
    throw new Refusal('Its .hdr must give whole numbers of at least 1 for "lines" and "samples".');
  }
  const type = ENVI_TYPES[first('data type') as keyof typeof ENVI_TYPES] ?? '';
  if (!isCellType(type)) throw new Refusal(`Its .hdr gives data type ${first('data type')}, which cannot be read.`);
  const place = readMapInfo(values.get('map info') ?? '', input);
  return {
    rows,
    cols,
    type,
    isLittleEndian: first('byte order', type === 'Uint8' ? 0 : undefined) === 0,
    bands: first('bands', 1),
    order: values.get('interleave')?.toLowerCase() ?? 'bsq',
    start: first('header offset', 0),
    declared: {
      ...place,
      system: values.get('coordinate system string') ?? place.system,
      noData: [first('data ignore value', NaN)],
      scale: first('data gain values', 1),
      offset: first('data offset values', 0),
      unit: declaredUnit(values.get('data units'), input),
    },
  };
}

/** A projection, a cell counted from 1, its corner's coordinates, the cell size, and for UTM the zone and hemisphere. */
function readMapInfo(info: string, input: Input): Declared {
  if (!info) return {};
  const [name, ...parts] = info.split(',').map((part) => part.trim());
  const [col, row, x, y, width, height, zone] = parts.map(Number);
  const transform = uprightAt(x - (col - 1) * width, y + (row - 1) * height, width, height);
  if (!transform || Number(/rotation\s*=([^,]*)/i.exec(info)?.[1])) {
    notUnderstood(input, 'The "map info" in its .hdr, which may turn the map,');
    return {};
  }
  if (/^geographic/i.test(name)) return { transform, coordinateUnit: 'degrees' };
  const unit = unitNamed(/units\s*=([^,]*)/i.exec(info)?.[1]);
  if (/^arbitrary/i.test(name)) return { transform, coordinateUnit: unit };
  const [metres, per] = unit ?? [1, 1];
  const utm = `+proj=utm +zone=${zone} ${/^s/i.test(parts[7]) ? '+south ' : ''}+datum=WGS84 +to_meter=${metres / per}`;
  return { transform, system: /^utm/i.test(name) && /84|83/.test(parts[8]) ? utm : name };
}
