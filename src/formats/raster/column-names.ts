import { unitNamed, type Unit } from './vertical.js';

// What the name of a column of points, or of a NetCDF variable, says that it holds.

const X = /^(x|e|lon|lng|long|longitude|east|eastings?|rechts(wert)?|ost(wert)?|l(ä|ae)nge(ngrad)?)$/;
const Y = /^(y|n|lat|latitude|north|northings?|hoch(wert)?|nord(wert)?|breite(ngrad)?)$/;
const HEIGHT = /^(z|h|height|elev|elevation|alt|altitude|h(ö|oe)he|depth|tiefe|topo|topography|bathy|bathymetry)$/;
/** Words that leave a name's meaning as it is, as in POINT_X, lat_dd or degrees_north. */
const QUALIFIER = /^(coord\w*|point|pos|projection|dd|deg\w*|decimal|(utm|wgs|etrs|nad|navd|epsg)\w*|\d+)$/;

function wordsOf(name: string): string[] {
  const spaced = name
    .replace(/(\p{Ll})(\p{Lu})|^([xyz])(coord)/gu, '$1$3 $2$4')
    .replace(/^([XYZ])(COORD|Coord)/, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** Without brackets, units and qualifiers. */
function meaningOf(name: string): string[] {
  return wordsOf(name.replace(/[([].*/, '')).filter((word) => !QUALIFIER.test(word) && !unitNamed(word));
}

export function axisNamed(name: string): 'x' | 'y' | undefined {
  const meaning = meaningOf(name).join(' ');
  return X.test(meaning) ? 'x' : Y.test(meaning) ? 'y' : undefined;
}

/** `elevation` surely names the heights, and `elevation_min` perhaps. */
export function heightNamed(name: string): 'surely' | 'perhaps' | undefined {
  const meaning = meaningOf(name);
  return HEIGHT.test(meaning.join(' ')) ? 'surely' : meaning.some((word) => HEIGHT.test(word)) ? 'perhaps' : undefined;
}

export const isDepthNamed = (name: string): boolean => wordsOf(name).some((word) => /^(depth|tiefe)$/.test(word));

/** Such a name or title is not of depths alone, even if it mentions them. */
export const mentionsHeight = (text: string): boolean => /height|elev|altitude|topograph/i.test(text);

export const isInDegrees = (name: string): boolean =>
  wordsOf(name).some((word) => /^(lon|lng|deg|l(ä|ae)nge)/.test(word));

/** As in "elev_ft" or "Height (US survey feet)". */
export function unitInName(name: string): Unit | undefined {
  return [/[_([]([^)\]]+)/.exec(name)?.[1], ...wordsOf(name)].map(unitNamed).find(Boolean);
}
