import type { Input } from '../files/input.js';
import { chooseColumns, isId } from '../raster/points-columns.js';
import { asUnnamedList, pointListOf, sampleOf } from '../raster/points-layout.js';
import { columnReader, gridOfPoints } from '../raster/points.js';
import { unitNamed } from '../raster/vertical.js';
import type { Old } from './old-readers.js';

const OLD_NAMES = [
  /^(x|x.?coord\w*|point.x|lon|lng|long|longitude|east|easting|rechts(wert)?|ostwert)$/,
  /^(y|y.?coord\w*|point.y|lat|latitude|north|northing|hoch(wert)?|nordwert)$/,
  /^(z|point.z|h|height|elev|elevation|alt|altitude|h(ö|oe)he|depth|tiefe)(\b|_)/,
];

/** Edition 2 looked for a few names in the last line of a header. Without them it took the first three columns. */
export function readOldPoints(input: Input): Old | undefined {
  const sample = sampleOf(input);
  if (!sample) return undefined;
  const { numeric, above, delimiter } = sample;
  const names = (above.findLast((cells) => cells.some((cell) => cell.trim())) ?? []).map((cell) =>
    cell.replace(/^\W+/, '').trim().toLowerCase(),
  );
  if (delimiter === ' ' && names[0] === '') names.shift();
  const [x, y, z] = OLD_NAMES.map((name) =>
    numeric.slice(0, 12).find((col) => name.test(names[col]?.replace(/\s*[([].*|_(m|ft|deg)$/, '') ?? '')),
  );
  const isNamed = x !== undefined && y !== undefined;
  const list = isNamed ? sample : asUnnamedList(sample, input.name);
  if (!list) return undefined;

  const read = columnReader(input, list);
  const rest = numeric.filter((col) => col !== x && col !== y);
  const skipped = Number(!isNamed && numeric.length > 3 && isId(read([numeric[0]], true)[0]));
  const columns = isNamed
    ? [x, y, z ?? rest.find((col) => col > Math.max(x, y)) ?? rest.at(-1)!]
    : numeric.slice(skipped, skipped + 3);
  const name = isNamed ? (names[columns[2]] ?? '') : '';
  const vertical = { isDepth: /^(depth|tiefe)/.test(name), unit: unitNamed(/[_([]([^)\]]+)/.exec(name)?.[1]) };
  return {
    raster: { ...gridOfPoints(read(columns), input), ...vertical },
    async hasMoved(options) {
      const now = chooseColumns(pointListOf(input)!, read, { ...input, options }).columns;
      return now[0] !== columns[0] || now[1] !== columns[1];
    },
  };
}
