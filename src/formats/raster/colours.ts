import { Refusal } from '../../core/refusal.js';
import { Undecided, type Input } from '../files/input.js';
import { formatCount } from '../numbers.js';
import type { Offer } from '../terrain-file.js';
import { isEarthly, surveyValues } from './earthly.js';
import type { Raster } from './raster.js';

/** A colour is 65536 R + 256 G + B, so each grey is a multiple of this. */
export const GREY_STEP = 0x010101;
const HALF = 2 ** 23;
/** Dividing last makes a tenth of a metre the double that 0.1 is. */
export const ENCODINGS = [
  { id: 'terrarium', name: 'Terrarium', isPossible: isEarthly, heightOf: (colour: number) => colour / 256 - 32_768 },
  {
    id: 'terrain-rgb',
    name: 'Terrain-RGB',
    isPossible: isEarthly,
    heightOf: (colour: number) => (colour - 100_000) / 10,
  },
  {
    id: 'gsi',
    name: 'Japan’s GSI',
    isPossible: (lowest: number, highest: number) => lowest >= -200 && highest <= 3800,
    heightOf: (colour: number) => (colour === HALF ? NaN : (colour > HALF ? colour - 2 * HALF : colour) / 100),
  },
] as const;

type Trial = (typeof ENCODINGS)[number] & { lowest: number; highest: number };

const whole = (height: number) => formatCount(Math.round(height)).replace('-', '−');
const rangeOf = ({ lowest, highest }: Trial) => `from ${whole(lowest)} to ${whole(highest)} m`;
const offerOf = ({ id, name }: Trial): Offer => ({ label: `Read it as ${name}`, options: { png: id } });

/** Turns colours into heights, in place. A picture does not name its encoding, so each is tried. */
export function decodeColours({ heights: colours, mayBePhoto }: Raster, { options, notes }: Input): void {
  const trials: Trial[] = ENCODINGS.map((encoding) => ({
    ...encoding,
    ...surveyValues(colours.map(encoding.heightOf)),
  }));
  const fitting = trials.filter(({ lowest, highest, isPossible }) => lowest <= highest && isPossible(lowest, highest));
  if (fitting.length === 0) {
    throw new Refusal(
      'This is a colour picture, not an elevation model: its colours give no heights of the Earth as Terrarium, ' +
        'Terrain-RGB or Japan’s GSI. Download the raw heights (a DEM) instead.',
    );
  }
  const chosen = trials.find(({ id }) => id === options.png) ?? likeliest(fitting);
  const other = fitting.find((each) => each !== chosen);
  if (!fitting.includes(chosen)) {
    const names = fitting.map(({ name }) => name).join(' or ');
    throw new Refusal(`As ${chosen.name}, its heights would run ${rangeOf(chosen)}. Its encoding must be ${names}.`);
  }
  // Any dull photograph fits Terrarium.
  if (mayBePhoto && !options.png && chosen.id === 'terrarium') {
    throw new Undecided({
      title: 'A picture, or heights?',
      message: `This TIFF holds colours. It may be a picture, or heights ${rangeOf(chosen)} in Terrarium’s encoding.`,
      choices: [offerOf(chosen)],
    });
  }
  const read = `The colours are read as ${chosen.name}`;
  if (other) notes.push({ text: `${read}. As ${other.name} they run ${rangeOf(other)}.`, offer: offerOf(other) });
  else if (!options.png) notes.push({ text: `${read}, the encoding that gives heights of the Earth.` });
  for (let cell = 0; cell < colours.length; cell++) colours[cell] = chosen.heightOf(colours[cell]);
}

/** Only Terrain-RGB and GSI can both fit. Japan's land under 1,000 m is then sea floor in Terrain-RGB. */
function likeliest(fitting: Trial[]): Trial {
  const [terrainRgb, gsi] = fitting;
  if (!gsi || (terrainRgb.lowest > -500 && terrainRgb.highest >= 0)) return terrainRgb;
  if (terrainRgb.highest < -9000) return gsi;
  throw new Undecided({
    title: 'Which encoding is this?',
    message: `Its colours give heights ${fitting.map((each) => `${rangeOf(each)} as ${each.name}`).join(', and ')}.`,
    choices: fitting.map(offerOf),
  });
}
