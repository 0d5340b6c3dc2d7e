/** Land is light and water is dark, so the two stay apart for any colour vision. Each other look has a pattern. */
export const COLORS = {
  land: ['#a9c891', '#c6d9a3', '#e6e3b4', '#dfc998', '#c9a982', '#b0927a'],
  /** From the lowest ground up to sea level. */
  seabed: ['#c2b48c', '#e6dcb6'],
  /** Where there is water at 0 m too. */
  water: ['#3179bb', '#2666a7', '#1c5190', '#143a6e', '#0d264c'],
  newWater: ['#84cdf4', '#5db3e8', '#3f97d8'],
  /** The shoreline at 0 m, on dry land and under water. */
  shoreline: ['#5f7750', '#cfecff'],
  dryLow: ['#dfecdc', '#6ba39c'],
  lost: ['#f9b872', '#a8480f'],
  gained: ['#1f8f9c', '#ffffff'],
  noData: ['#b4b4b4', '#787878'],
  ink: '#14202b',
  paper: '#ffffff',
  /** Behind small marks in ink, which must read on any ground. */
  veil: 'rgb(255 255 255 / 0.85)',
  wall: '#3b2f2a',
  channel: '#35e0ff',
  drowned: '#123f8c',
  way: '#ffe14d',
} as const;

/** A colour as one pixel of an ImageData, on a little-endian machine. */
export function pack(red: number, green: number, blue: number): number {
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

export const hexOf = (channels: number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

export function packHex(hex: string): number {
  const [red, green, blue] = channelsOf(hex);
  return pack(red, green, blue);
}

export function gradient(stops: readonly string[], length: number): number[][] {
  const channelsByStop = stops.map(channelsOf);
  return Array.from({ length }, (_, at) => {
    const position = (at / (length - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(position), stops.length - 2);
    const [from, to] = [channelsByStop[stop], channelsByStop[stop + 1]];
    return from.map((channel, index) => channel + (to[index] - channel) * (position - stop));
  });
}

export const SHADE_BITS = 5;
export const SHADES = 1 << SHADE_BITS;
export const FLAT_SHADE = SHADES / 2;

/** Relief never needs the darkest shade, so it stands for a pixel of the shoreline. */
export const SHORELINE_SHADE = 0;

/** Each colour in every shade, from shadow to sun, at `color * SHADES + shade`. */
export function shaded(colors: number[][], strength: number, shoreline: string): Int32Array {
  return new Int32Array(colors.length * SHADES).map((_, at) => {
    if (at % SHADES === SHORELINE_SHADE) return packHex(shoreline);
    const light = ((at % SHADES) / FLAT_SHADE - 1) * strength;
    const [red, green, blue] = colors[Math.floor(at / SHADES)].map((channel) =>
      Math.round(light < 0 ? channel * (1 + light) : channel + (255 - channel) * light),
    );
    return pack(red, green, blue);
  });
}

/** Light colours for numbered regions. Steps of the golden angle keep near numbers far apart, and skip water's blues. */
export const REGION_COLORS: number[][] = Array.from({ length: 251 }, (_, region) => {
  const hue = (((region * 0.618034 + 0.5) % 1) * 280 + 260) % 360;
  const lightness = [0.74, 0.84, 0.66][region % 3];
  const reach = 0.5 * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const turn = (offset + hue / 30) % 12;
    return Math.round(255 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1))));
  });
});
