import type { GeoTIFFImage } from 'geotiff';
import { notUnderstood, type Input } from '../files/input.js';
import { definitionOf, GEOGRAPHIC, metresPerUnit, type GeoKeys } from './geotiff-system.js';
import { times } from './placing.js';
import type { Declared, Transform } from './raster.js';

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

export async function placeOf(image: GeoTIFFImage, input: Input): Promise<Declared> {
  const keys = image.getGeoKeys() ?? {};
  let transform = transformOf(image, keys);
  if (!transform && image.fileDirectory.getValue('ModelTiepoint')) notUnderstood(input, 'Its list of control points');
  const orientation = Number(image.fileDirectory.getValue('Orientation' as never) ?? 1);
  // As in GDAL, a position decides which way is up.
  if (!transform && orientation > 1) notUnderstood(input, `Its Orientation tag of ${orientation}`);

  const degrees = keys.GTModelTypeGeoKey === GEOGRAPHIC ? DEGREES_BY_UNIT[keys.GeogAngularUnitsGeoKey ?? 9102] : 1;
  if (!degrees) return { transform, system: `angular unit ${keys.GeogAngularUnitsGeoKey}` };
  transform &&= {
    corner: times(transform.corner, degrees),
    across: times(transform.across, degrees),
    down: times(transform.down, degrees),
  };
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
