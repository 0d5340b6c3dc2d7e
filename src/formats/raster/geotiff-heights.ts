import type { GeoTIFFImage } from 'geotiff';
import { notUnderstood, type Input } from '../files/input.js';
import { declaredUnit, unitWithCode, verticalOfName, verticalOfSystem, type Vertical } from './vertical.js';

/** GeoTIFF 1.1 leaves the unit and the direction to the vertical system's code. For a code that we lack, its name tells. */
export function verticalOf(image: GeoTIFFImage, band: Record<string, unknown>, input: Input): Vertical {
  const keys = image.getGeoKeys() ?? {};
  const { VerticalUnitsGeoKey: unitCode, VerticalCSTypeGeoKey: systemCode } = keys;
  const compoundName = String(keys.GTCitationGeoKey ?? keys.PCSCitationGeoKey ?? keys.GeogCitationGeoKey);
  const system =
    verticalOfSystem(systemCode) ??
    verticalOfName(String(keys.VerticalCitationGeoKey ?? compoundName.split(' + ')[1] ?? ''));
  const unit = declaredUnit(String(band.UNITTYPE ?? ''), input) ?? unitWithCode(unitCode);
  if (!unit && unitCode > 0 && !system.unit && !input.options.unit)
    notUnderstood(input, `The vertical unit ${unitCode}`);
  return { unit: unit ?? system.unit, isDepth: system.isDepth };
}

/** A file with a vertical system may keep its scale and offset as the third axis of its tie point. */
export function zScaleOf(image: GeoTIFFImage): { scale: number; offset: number } {
  const scale = image.fileDirectory.getValue('ModelPixelScale')?.[2];
  const tie = image.fileDirectory.getValue('ModelTiepoint');
  if (!scale || !tie || !image.getGeoKeys()?.VerticalCSTypeGeoKey) return { scale: 1, offset: 0 };
  return { scale, offset: tie[5] - tie[2] * scale };
}
