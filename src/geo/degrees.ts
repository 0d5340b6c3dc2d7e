import type { Degrees } from './globe.js';

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const MINUTES = String.raw`(?:${NUMBER}\s*['′’]\s*(?:${NUMBER}\s*(?:["″”]|['′’]{2})\s*)?)?`;
const angle = (sides: string): string => String.raw`([-−+]?)${NUMBER}\s*(?:[°º]\s*${MINUTES})?([${sides}]?)`;
const PAIR = new RegExp(String.raw`^\(?${angle('NS')}(?:[\s,;]+|(?<=[NS]))${angle('EW')}\)?$`, 'i');
/** With each side before its number. */
const SIDES_FIRST = /^(\(?)([NS]) ?([^NSEW]*[^NSEW\s,;])[\s,;]*([EW]) ?([^NSEW)]+)(\)?)$/i;
/** Two commas between digits, and something else between the numbers, can only be decimal commas. */
const DECIMAL_COMMAS = /^\D*\d+,\d+\D*[\s;]\D*\d+,\d+\D*$/;

/** "52.37, -4.9", "52.37°N 4.9°W", "N52.37 W4.9" or "52°22′12″N 4°54′W". Undefined if the text is not plainly a place on a globe. */
export function parseDegrees(text: string): Degrees | undefined {
  const typed = text.trim().replace(/\s+/g, ' ').replace(SIDES_FIRST, '$1$3$2 $5$4$6');
  const parts = PAIR.exec(DECIMAL_COMMAS.test(typed) ? typed.replace(/(\d),(\d)/g, '$1.$2') : typed);
  if (!parts) return undefined;
  const [latitude, longitude] = [parts.slice(1, 6), parts.slice(6)].map(
    ([sign, whole, minutes = 0, seconds = 0, side]) => {
      if ((sign && side) || Number(minutes) >= 60 || Number(seconds) >= 60) return NaN;
      return (Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600) * (/[-−SW]/i.test(sign + side) ? -1 : 1);
    },
  );
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 360 ? [latitude, longitude] : undefined;
}

/** "52.37°N 4.90°W". */
export function formatDegrees([latitude, longitude]: Degrees, places: number): string {
  const format = (angle: number, sides: string): string =>
    `${Math.abs(angle).toFixed(places)}°${sides[Number(angle < 0)]}`;
  return `${format(latitude, 'NS')} ${format(longitude, 'EW')}`;
}
