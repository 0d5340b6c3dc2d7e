import type { GeoTIFFImage } from 'geotiff';
import { epsgDefinition } from '../../geo/epsg.js';

export type GeoKeys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

// Codes are GeoTIFF's and the EPSG registry's.
export const GEOGRAPHIC = 2;
const [MERCATOR, POLAR_STEREOGRAPHIC] = [7, 15];
const [UTM_NORTH, UTM_SOUTH] = [160, 161];
const METRES_BY_UNIT: Partial<Record<number, number>> = { 9001: 1, 9002: 0.3048, 9003: 1200 / 3937, 9036: 1000 };
const PROJECTION_BY_METHOD: Partial<Record<number, string>> = {
  1: 'tmerc',
  3: 'omerc +no_uoff',
  7: 'merc',
  8: 'lcc',
  9: 'lcc',
  10: 'laea',
  11: 'aea',
  12: 'aeqd',
  13: 'eqdc',
  14: 'stere',
  15: 'stere',
  16: 'sterea',
  17: 'eqc',
  18: 'cass',
  19: 'gnom',
  20: 'mill',
  21: 'ortho',
  22: 'poly',
  23: 'robin',
  24: 'sinu',
  25: 'vandg',
  26: 'nzmg',
  28: 'cea',
  9815: 'omerc',
};
const WEB_MERCATOR = {
  code: 3857,
  oldCodes: [3785, 900_913],
  name: /(web|pseudo|popular).{0,16}mercator|mercator.aux/i,
};

export function metresPerUnit(keys: GeoKeys): number | undefined {
  return METRES_BY_UNIT[keys.ProjLinearUnitsGeoKey] ?? keys.ProjLinearUnitSizeGeoKey;
}

/** The file's horizontal system, as proj4 reads it. Undefined where the file names none that we know. */
export async function definitionOf(keys: GeoKeys): Promise<string | undefined> {
  if (keys.GTModelTypeGeoKey === GEOGRAPHIC) return `+proj=longlat ${await datumOf(keys)}`;
  const metres = metresPerUnit(keys);
  const citation = `${keys.GTCitationGeoKey} ${keys.PCSCitationGeoKey}`;
  // Older programs describe Web Mercator as a plain Mercator, which it is not.
  const isWebMercator = WEB_MERCATOR.oldCodes.includes(keys.ProjectedCSTypeGeoKey) || WEB_MERCATOR.name.test(citation);
  const registered = await epsgDefinition(isWebMercator ? WEB_MERCATOR.code : keys.ProjectedCSTypeGeoKey);
  // A file may use a registered system with a unit of its own.
  if (registered) return metres ? registered.replace(/\+(units|to_meter)=\S+|$/, ` +to_meter=${metres}`) : registered;
  const esriText = /ESRI PE String = (.*)/s.exec(citation)?.[1];
  if (esriText) return esriText;
  const projection = projectionOf(keys, metres ?? 1);
  return projection && `+proj=${projection} ${await datumOf(keys)} +to_meter=${metres ?? 1}`;
}

async function datumOf(keys: GeoKeys): Promise<string> {
  const registered = await epsgDefinition(keys.GeographicTypeGeoKey);
  if (registered) return registered.replace('+proj=longlat', '');
  const { GeogSemiMajorAxisGeoKey: a, GeogSemiMinorAxisGeoKey: b = a, GeogInvFlatteningGeoKey: inverse } = keys;
  const shape = a > 0 ? { a, b: inverse > 0 ? a * (1 - 1 / inverse) : b } : { ellps: 'WGS84' };
  const shift = keys.GeogTOWGS84GeoKey && Array.from(keys.GeogTOWGS84GeoKey).join();
  return parameters({ ...shape, pm: keys.GeogPrimeMeridianLongGeoKey || undefined, towgs84: shift });
}

/** A projection that the file spells out. Writers differ in which key they use for its origin. */
function projectionOf(keys: GeoKeys, metres: number): string | undefined {
  const [series, zone] = [Math.floor(keys.ProjectionGeoKey / 100), keys.ProjectionGeoKey % 100];
  if ((series === UTM_NORTH || series === UTM_SOUTH) && zone >= 1 && zone <= 60) {
    return `utm +zone=${zone}${series === UTM_SOUTH ? ' +south' : ''}`;
  }
  const method = keys.ProjCoordTransGeoKey;
  const name = PROJECTION_BY_METHOD[method];
  if (!name) return undefined;
  const latitude = keys.ProjNatOriginLatGeoKey ?? keys.ProjFalseOriginLatGeoKey ?? keys.ProjCenterLatGeoKey ?? 0;
  const longitude =
    keys.ProjStraightVertPoleLongGeoKey ??
    keys.ProjNatOriginLongGeoKey ??
    keys.ProjFalseOriginLongGeoKey ??
    keys.ProjCenterLongGeoKey;
  const parallel = keys.ProjStdParallel1GeoKey;
  return `${name} ${parameters({
    lat_0: latitude,
    [name.startsWith('omerc') ? 'lonc' : 'lon_0']: longitude,
    [method === MERCATOR || name === 'eqc' || name === 'cea' ? 'lat_ts' : 'lat_1']: parallel,
    lat_2: keys.ProjStdParallel2GeoKey,
    k_0: keys.ProjScaleAtNatOriginGeoKey ?? keys.ProjScaleAtCenterGeoKey,
    alpha: keys.ProjAzimuthAngleGeoKey,
    gamma: keys.ProjRectifiedGridAngleGeoKey,
    x_0:
      metres * (keys.ProjFalseEastingGeoKey ?? keys.ProjFalseOriginEastingGeoKey ?? keys.ProjCenterEastingGeoKey ?? 0),
    y_0:
      metres *
      (keys.ProjFalseNorthingGeoKey ?? keys.ProjFalseOriginNorthingGeoKey ?? keys.ProjCenterNorthingGeoKey ?? 0),
    // Here the latitude is where the scale is true, and its sign picks the pole.
    ...(method === POLAR_STEREOGRAPHIC && { lat_0: 90 * Math.sign(latitude), lat_ts: latitude }),
  })}`;
}

function parameters(valueByName: Record<string, number | string | undefined>): string {
  return Object.entries(valueByName)
    .flatMap(([name, value]) => (value === undefined ? [] : `+${name}=${value}`))
    .join(' ');
}
