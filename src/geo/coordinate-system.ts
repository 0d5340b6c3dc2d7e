import proj4 from 'proj4';
import type { GridSize } from '../core/grid.js';
import { epsgDefinition } from './epsg.js';
import type { Geography } from './geography.js';
import { EARTH, isEarthSized, RADIANS_PER_DEGREE, wrapLongitude, type Body, type Degrees } from './globe.js';
import { sampleProjection, type MapPoint } from './lattice.js';
import { scaled, sizeOnly, type Transform } from './transform.js';

// proj4 is large, so this file is only ever imported on demand.

type PlacedGrid = GridSize & Transform;

/** What proj4 makes of a definition, beyond what its types declare. */
type System = InstanceType<typeof proj4.Proj> & {
  a: number;
  b: number;
  names: string[];
  axis: string;
  from_greenwich?: number;
  lat1?: number;
  lat_ts?: number;
  init: () => void;
};

/** proj4 takes some kinds of WKT without complaint, and then places them thousands of kilometres out. */
function systemOf(definition: string): System {
  const named = definition
    .replace(/"Mercator_2SP"/i, '"Mercator"')
    .replace(/"Longitude_Of_Origin"/i, '"Central_Meridian"');
  const system = new proj4.Proj(named) as System;
  if (/south.orientated/i.test(definition)) system.axis = 'wsu';
  if (system.names.includes('merc') && system.lat1) {
    system.lat_ts = system.lat1;
    system.init();
  }
  return system;
}

/** These carry on past 180°, so a place there comes back a whole turn away. */
const CYLINDRICAL = ['merc', 'eqc', 'cea', 'mill', 'longlat'];

/** `definition` is WKT or a PROJ string. Undefined if proj4 does not know it, or the grid is not on its globe. */
function geographyIn(definition: string, grid: PlacedGrid): Geography | undefined {
  const system = attempt(() => systemOf(definition));
  if (!system) return undefined;
  const shape: Body = { radius: system.a, flattening: 1 - system.b / system.a };
  const body = isEarthSized(shape) ? undefined : { body: shape };
  const { corner, across, down } = grid;
  if (system.names.includes('longlat') && across[1] === 0 && down[0] === 0) {
    const west = corner[0] + (system.from_greenwich ?? 0) / RADIANS_PER_DEGREE;
    return { unit: 'degrees', west, north: corner[1], cellWidth: across[0], cellHeight: -down[1], ...body };
  }

  const converter = proj4(system, new proj4.Proj(body ? `+proj=longlat +a=${system.a} +b=${system.b}` : 'WGS84'));
  const wraps = CYLINDRICAL.some((name) => system.names.includes(name));
  // A few systems count westward and southward. In all others a file puts east first, whatever the system says.
  const isReversed = /^(ws|sw)/.test(system.axis);
  const tolerance = Math.hypot(...across, ...down) + Math.hypot(...corner) / 1e5;
  function project({ x, y }: MapPoint): Degrees | undefined {
    const place = [0, 1].map((axis) => corner[axis] + x * across[axis] + y * down[axis]);
    const [longitude, latitude] = converter.forward(place, isReversed);
    // Off the globe, many projections answer with some other place. That one does not lead back here.
    const back = converter.inverse([longitude, latitude], isReversed);
    const miss = Math.hypot(wraps ? 0 : back[0] - place[0], back[1] - place[1]);
    return miss < tolerance && Math.abs(latitude) < 90.001 ? [latitude, wrapLongitude(longitude)] : undefined;
  }
  const lattice = sampleProjection(grid, (point) => attempt(() => project(point)), body ? shape : EARTH);
  return lattice && { unit: 'projected', lattice, ...body };
}

/** proj4 throws for a definition that it does not know, and for a point that it cannot convert. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** `text` is WKT, a PROJ string, "EPSG:1234", or the list of words that ArcInfo writes in a `.prj`. */
export async function geographyOfSystem(text: string, grid: PlacedGrid): Promise<Geography | undefined> {
  if (/^\s*projection\s/i.test(text)) return geographyFromArcInfo(text, grid);
  const code = /^epsg:(\d+)$/i.exec(text)?.[1];
  if (code || text.startsWith('+')) return geographyIn((code && (await epsgDefinition(Number(code)))) || text, grid);
  // A vertical system may wrap the horizontal one, or follow it.
  const horizontal = /\b(PROJCS|PROJCRS|GEOGCS|GEOGCRS|LOCAL_CS)\s*\[/i.exec(text);
  if (!horizontal) return undefined;
  const wkt = firstElement(text.slice(horizontal.index));
  if (/^LOCAL/i.test(wkt)) return sizeOnly(grid, Number(/UNIT\["[^"]*",([^,\]]+)/i.exec(wkt)?.[1]));
  const scale = /^GEOG/i.test(wkt) && /UNIT\s*\[\s*"grad/i.test(wkt) ? 0.9 : 1;
  return geographyIn(wkt, { ...grid, ...scaled(grid, scale) });
}

/** Up to the bracket that closes the first one. */
function firstElement(wkt: string): string {
  let depth = 0;
  for (const { 0: mark, index } of wkt.matchAll(/"[^"]*"|[[\]]/g)) {
    if (mark === '[') depth++;
    else if (mark === ']' && --depth === 0) return wkt.slice(0, index + 1);
  }
  return wkt;
}

function geographyFromArcInfo(text: string, grid: PlacedGrid): Geography | undefined {
  const word = (key: string): string => new RegExp(`^\\s*${key}\\s+(\\S+)`, 'im').exec(text)?.[1].toUpperCase() ?? '';
  if (word('projection') === 'GEOGRAPHIC' && word('units') === 'DD') return geographyIn('WGS84', grid);
  if (word('projection') !== 'UTM' || word('units') !== 'METERS' || !/WGS84|NAD83/.test(word('datum'))) {
    // These two are true to scale, to within a thousandth.
    const metres = word('units') === 'METERS' ? 1 : word('units') === 'FEET' ? 1200 / 3937 : 0;
    return sizeOnly(grid, /^(UTM|STATEPLANE)$/.test(word('projection')) ? metres : 0);
  }
  const zone = Number(word('zone'));
  const isSouth = zone < 0 || Number(word('yshift')) === 10_000_000;
  return geographyIn(`+proj=utm +zone=${Math.abs(zone)} ${isSouth ? '+south' : ''} +datum=WGS84`, grid);
}
