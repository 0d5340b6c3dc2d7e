import type { DecodedPng } from 'fast-png';
import { Refusal } from '../../core/refusal.js';
import { decodePng } from './png-chunks.js';
import type { Raster } from './raster.js';
import { METRE } from './vertical.js';
import { damaged, refusingDamage } from '../refusals.js';
import { notUnderstood, type Input } from '../files/input.js';

export async function readPng(input: Input): Promise<Raster> {
  const { bytes, options } = input;
  function keeps(type: string): boolean {
    if (type === 'pCAL') notUnderstood(input, 'Its calibration (the pCAL chunk)');
    return false;
  }
  const image = await refusingDamage('PNG', () => decodePng(bytes, keeps));
  const size = { rows: image.height, cols: image.width };
  const levels = image.palette && image.channels === 1 ? 256 : 2 ** image.depth;
  const { colours: heights, isGrey } = coloursOf(image, levels);

  if (!isGrey && levels > 256) {
    throw new Refusal('This is a colour picture with 16 bits a channel. Terrarium and Terrain-RGB have 8.');
  }
  if (!isGrey || (options.png && levels === 256 && image.channels > 2)) {
    return { format: 'colours', ...size, heights, unit: METRE };
  }
  const perLevel = levels * levels + levels + 1;
  const [black, white] = options.greyRange ?? [0, levels - 1];
  for (let cell = 0; cell < heights.length; cell++) {
    const level = heights[cell] / perLevel;
    heights[cell] = level === levels - 1 ? white : black + (level * (white - black)) / (levels - 1);
  }
  return { format: 'grey-png', ...size, heights, hasNoVoids: true };
}

/** Each pixel's red, green and blue as the digits of one number, or NaN where it is wholly transparent. */
function coloursOf(image: DecodedPng, levels: number): { colours: Float64Array; isGrey: boolean } {
  const { width, height, channels, depth, data } = image;
  const transparency = image.transparency?.map((sample) => sample % levels);
  const palette = channels === 1 ? image.palette : undefined;
  const colours = new Float64Array(width * height);
  const pack = (red: number, green: number, blue: number) => (red * levels + green) * levels + blue;
  const clear = transparency ? pack(transparency[0], transparency[1] ?? transparency[0], transparency.at(-1)!) : -1;
  const bitsPerRow = 8 * Math.ceil((width * depth) / 8);
  const hasColour = channels > 2;
  let isGrey = true;
  for (let row = 0, cell = 0; row < height; row++) {
    for (let col = 0; col < width; col++, cell++) {
      const at = cell * channels;
      const bit = row * bitsPerRow + col * depth;
      let red = depth < 8 ? (data[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1) : data[at];
      let green = hasColour ? data[at + 1] : red;
      let blue = hasColour ? data[at + 2] : red;
      let alpha = channels % 2 === 0 ? data[at + channels - 1] : 1;
      if (palette) {
        if (!palette[red]) throw damaged('PNG', 'a colour is missing from its palette');
        [red, green, blue, alpha = 1] = palette[red];
      }
      const colour = pack(red, green, blue);
      const isClear = alpha === 0 || colour === clear;
      colours[cell] = isClear ? NaN : colour;
      isGrey &&= isClear || (red === green && red === blue);
    }
  }
  return { colours, isGrey };
}
