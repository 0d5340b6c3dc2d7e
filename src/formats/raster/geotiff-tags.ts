import type { GeoTIFFImage } from 'geotiff';
import { scaled, type Transform } from '../../geo/transform.js';
import { notUnderstood, type Input } from '../files/input.js';
import { damaged } from '../refusals.js';
import { withAttributes } from './attributes.js';
import { definitionOf, GEOGRAPHIC, metresPerUnit, type GeoKeys } from './geotiff-system.js';
import type { Declared } from './raster.js';
import { declaredUnit, METRE, unitWithCode, verticalOfName, verticalOfPrj } from './vertical.js';

// Codes are GeoTIFF's and the EPSG registry's.
const PIXEL_IS_POINT = 2;
const USER_DEFINED = 32_767;
const DEGREES_BY_UNIT: Partial<Record<number, number>> = {
  9101: 180 / Math.PI,
  9102: 1,
  9104: 1 / 3600,
  9105: 0.9,
  9122: 1,
};

/** What a TIFF's tags say of its first band. Colours have their unit from their encoding. */
export async function declaredInTags(image: GeoTIFFImage, isColour: boolean, input: Input): Promise<Declared> {
  const keys = image.getGeoKeys() ?? {};
  const band = (await image.getGDALMetadata(0)) ?? {};
  const [modelScale, modelOffset] = zScaleOf(image, keys);
  const [scale, offset] = [Number(band.SCALE ?? modelScale), Number(band.OFFSET ?? modelOffset)];
  if (!Number.isFinite(scale + offset)) throw damaged('TIFF', 'its scale or offset is not a number');
  const mark = image.fileDirectory.getValue('GDAL_NODATA');
  const noData = mark === undefined ? undefined : [parseFloat(mark)];
  const place = await placeOf(image, keys, input);
  const vertical = isColour ? { unit: METRE } : await verticalOf(keys, String(band.UNITTYPE ?? ''), input);
  const attributes = { ...(await image.getGDALMetadata()), ...band };
  return withAttributes({ scale, offset, noData, ...place, ...vertical }, attributes, input);
}

/** A file with a vertical system may keep its scale and offset as the third axis of its tie point. */
function zScaleOf(image: GeoTIFFImage, keys: GeoKeys): [scale: number, offset: number] {
  const scale = image.fileDirectory.getValue('ModelPixelScale')?.[2];
  const tie = image.fileDirectory.getValue('ModelTiepoint');
  return scale && tie && keys.VerticalCSTypeGeoKey ? [scale, tie[5] - tie[2] * scale] : [1, 0];
}

/** GeoTIFF 1.1 leaves the unit and the direction to the vertical system's code. For a code that we lack, its name tells. */
async function verticalOf(keys: GeoKeys, unitName: string, input: Input): Promise<Declared> {
  const { VerticalUnitsGeoKey: unitCode, VerticalCSTypeGeoKey: systemCode } = keys;
  const compoundName = String(keys.GTCitationGeoKey ?? keys.PCSCitationGeoKey ?? keys.GeogCitationGeoKey);
  const systemName = String(keys.VerticalCitationGeoKey ?? compoundName.split(' + ')[1] ?? '');
  const registered = systemCode && (await import('virtual:epsg')).verticalByCode[systemCode];
  const system = registered ? verticalOfPrj(registered, input) : verticalOfName(systemName);
  const unit = declaredUnit(unitName, input) ?? unitWithCode(unitCode) ?? system.unit;
  if (!unit && unitCode > 0 && !input.options.unit) notUnderstood(input, `The vertical unit ${unitCode}`);
  return { ...system, unit };
}

function transformOf(image: GeoTIFFImage, keys: GeoKeys): Transform | undefined {
  const scale = image.fileDirectory.getValue('ModelPixelScale');
  const tie = image.fileDirectory.getValue('ModelTiepoint');
  const matrix = image.fileDirectory.getValue('ModelTransformation');
  const shift = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  if (scale && tie) {
    // As in GDAL: a negative scale is a slip of the writer's, and a south-up file has a matrix.
    const height = Math.abs(scale[1]);
    const corner: Transform['corner'] = [tie[3] - (tie[0] + shift) * scale[0], tie[4] + (tie[1] + shift) * height];
    return { corner, across: [scale[0], 0], down: [0, -height] };
  }
  if (!matrix) return undefined;
  return {
    corner: [matrix[3] - shift * (matrix[0] + matrix[1]), matrix[7] - shift * (matrix[4] + matrix[5])],
    across: [matrix[0], matrix[4]],
    down: [matrix[1], matrix[5]],
  };
}

async function placeOf(image: GeoTIFFImage, keys: GeoKeys, input: Input): Promise<Declared> {
  let transform = transformOf(image, keys);
  if (!transform && image.fileDirectory.getValue('ModelTiepoint')) notUnderstood(input, 'Its list of control points');
  const orientation = Number(image.fileDirectory.getValue('Orientation' as never) ?? 1);
  // As in GDAL, a position decides which way is up.
  if (!transform && orientation > 1) notUnderstood(input, `Its Orientation tag of ${orientation}`);

  const degrees = keys.GTModelTypeGeoKey === GEOGRAPHIC ? DEGREES_BY_UNIT[keys.GeogAngularUnitsGeoKey ?? 9102] : 1;
  if (!degrees) return { transform, system: `angular unit ${keys.GeogAngularUnitsGeoKey}` };
  transform &&= scaled(transform, degrees);
  // A local grid, such as a building site's, has a unit and no projection.
  const { ProjectedCSTypeGeoKey: code, ProjCoordTransGeoKey: method } = keys;
  const unknown = code > 0 && code < USER_DEFINED ? `EPSG:${code}` : method && `projection ${method}`;
  const metres = metresPerUnit(keys);
  return {
    transform,
    system: (await definitionOf(keys)) ?? (unknown || undefined),
    coordinateUnit: metres ? [metres, 1, 'units'] : undefined,
  };
}
