import { isElementNode, parse, toContentString, type TNode } from 'txml/txml';
import { notUnderstood, type Input } from '../files/input.js';
import { numberInCell } from '../text/cells.js';
import { quote } from '../text/places.js';
import { withAttributes } from './attributes.js';
import type { Raster } from './raster.js';
import { declaredUnit } from './vertical.js';

const HOLDERS = ['PAMDataset', 'PAMRasterBand', 'Subdataset', 'Metadata', 'GeodataXform', 'SpatialReference'];
/** Statistics, colours and labels, and the precision that ArcGIS keeps with a coordinate system. */
const HARMLESS =
  /^(Histograms|Description|Color\w+|CategoryNames|GDALRasterAttributeTable|CoordinateEpoch|[XYZM]+(Origin|Scale|Tolerance)|HighPrecision|LeftLongitude|\w*WKID|\?xml)$/;
/** The transform that GDAL writes for an image that has none. */
const NO_POSITION = '0,1,0,0,0,1';

/** Overrules a raster with what GDAL, QGIS or ArcGIS knows of it, and could not write into it. */
export function withAuxXml(own: Raster, xml: string, input: Input): Raster {
  const raster = { ...own };
  const items: Record<string, string> = {};
  // These give each cell's coordinates, whatever order another program has put their rows in.
  const isPlaced = own.transform && (own.format === 'xyz' || own.format === 'netcdf');

  function take({ tagName, attributes, children }: TNode): void {
    if (HARMLESS.test(tagName) || Number(attributes.band) > 1) return;
    if (HOLDERS.includes(tagName)) return children.filter(isElementNode).forEach(take);
    const text = toContentString(children).trim();
    const numbers = text.split(',').map((part) => (part ? numberInCell(part) : undefined));
    const [x, a, b, y, d, e] = numbers as number[];
    const count = numbers.includes(undefined) ? 0 : numbers.length;
    if (tagName === 'MDI') items[String(attributes.key)] = text;
    else if (tagName === 'NoDataValue' && count === 1) raster.noData = [x];
    else if (tagName === 'Scale' && count === 1) raster.scale = x;
    else if (tagName === 'Offset' && count === 1) raster.offset = x;
    else if (tagName === 'SRS' || tagName === 'WKT') raster.system = text || raster.system;
    else if (tagName === 'UnitType') raster.unit = declaredUnit(text, input) ?? raster.unit;
    else if (tagName === 'GeoTransform' && count === 6) {
      if (!isPlaced && numbers.join() !== NO_POSITION)
        raster.transform = { corner: [x, y], across: [a, d], down: [b, e] };
    } else notUnderstood(input, `The element ${quote(tagName)} of its .aux.xml`);
  }

  const roots = /<\/PAMDataset>\s*$|<PAMDataset\s*\/>/.test(xml) && elementsOf(xml);
  if (roots) roots.forEach(take);
  else notUnderstood(input, 'Its .aux.xml, which may be cut off,');
  return withAttributes(raster, items, input);
}

function elementsOf(xml: string): TNode[] | undefined {
  try {
    return parse(xml, { decodeEntities: true }).filter(isElementNode);
  } catch {
    return undefined;
  }
}
