import { isElementNode, parse, toContentString, type TNode } from 'txml/txml';
import { notUnderstood, type Input } from '../files/input.js';
import { numberInCell } from '../text/cells.js';
import { quote } from '../text/places.js';
import type { Declared } from './raster.js';
import { declaredUnit } from './vertical.js';

const HOLDERS = ['PAMDataset', 'PAMRasterBand', 'Subdataset', 'Metadata', 'GeodataXform', 'SpatialReference'];
/** Statistics, colours and labels, and the precision that ArcGIS keeps with a coordinate system. */
const HARMLESS =
  /^(Histograms|Description|Color\w+|CategoryNames|GDALRasterAttributeTable|CoordinateEpoch|[XYZM]+(Origin|Scale|Tolerance)|HighPrecision|LeftLongitude|\w*WKID|\?xml)$/;

/** What GDAL, QGIS or ArcGIS knows of a raster, and could not write into it. `items` are its free-form attributes. */
export function readAuxXml(xml: string, input: Input): { declared: Declared; items: Record<string, string> } {
  const declared: Declared = {};
  const items: Record<string, string> = {};

  function take({ tagName, attributes, children }: TNode): void {
    if (HARMLESS.test(tagName) || Number(attributes.band) > 1) return;
    if (HOLDERS.includes(tagName)) return children.filter(isElementNode).forEach(take);
    const text = toContentString(children).trim();
    const numbers = text.split(',').map((part) => (part ? numberInCell(part) : undefined));
    const [x, a, b, y, d, e] = numbers as number[];
    const count = numbers.includes(undefined) ? 0 : numbers.length;
    if (tagName === 'MDI') items[String(attributes.key)] = text;
    else if (tagName === 'NoDataValue' && count === 1) declared.noData = [x];
    else if (tagName === 'Scale' && count === 1) declared.scale = x;
    else if (tagName === 'Offset' && count === 1) declared.offset = x;
    else if (tagName === 'GeoTransform' && count === 6) {
      // GDAL writes this one for an image with no position.
      if (numbers.join() !== '0,1,0,0,0,1') declared.transform = { corner: [x, y], across: [a, d], down: [b, e] };
    } else if (tagName === 'SRS' || tagName === 'WKT') {
      if (text) declared.system = text;
    } else if (tagName === 'UnitType') {
      const unit = declaredUnit(text, input);
      if (unit) declared.unit = unit;
    } else notUnderstood(input, `The element ${quote(tagName)} of its .aux.xml`);
  }

  const roots = /<\/PAMDataset>\s*$|<PAMDataset\s*\/>/.test(xml) && elementsOf(xml);
  if (roots) roots.forEach(take);
  else notUnderstood(input, 'Its .aux.xml, which may be cut off,');
  return { declared, items };
}

function elementsOf(xml: string): TNode[] | undefined {
  try {
    return parse(xml, { decodeEntities: true }).filter(isElementNode);
  } catch {
    return undefined;
  }
}
