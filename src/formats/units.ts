import type { HeightAxis } from '../core/height-axis.js';
import { roughMetres, roundNumber, withMinus } from './numbers.js';

export type UnitSystem = 'metric' | 'us';

/** How heights and areas are shown. Everything is worked out and stored in metres. */
export interface Units {
  system: UnitSystem;
  symbol: string;
  name: string;
  fromMetres: (height: number) => number;
  toMetres: (height: number) => number;
  /** In running text. It says "about" wherever it has rounded. */
  height: (metres: number) => string;
  /** The name and the metres of the unit that suits a distance over the ground. */
  unitFor: (metres: number) => [symbol: string, size: number];
  /** To four figures, as a cell's size is known no better. */
  area: (squareKilometres: number) => string;
}

const FOOT = 0.3048;
const MILE = 5280 * FOOT;

/** Drops the last digits, which a conversion leaves wrong, so that 10 ft comes back from metres as 10 ft. */
const tidy = (number: number): number => Number(Math.min(Math.max(number, -1e308), 1e308).toPrecision(13));

/** Each unit comes with its size in km², and the least amount that it is used for. */
function areaIn(...units: [name: string, size: number, least: number][]): Units['area'] {
  return (area) => {
    const [name, size] = units.find(([, size, least]) => area === 0 || area / size >= least)!;
    return `${roundNumber(area / size)}\u00a0${name}`;
  };
}

export const METRIC: Units = {
  system: 'metric',
  symbol: 'm',
  name: 'metres',
  fromMetres: (height) => height,
  toMetres: (height) => height,
  height: roughMetres,
  unitFor: (distance) => (distance >= 1000 ? ['km', 1000] : ['m', 1]),
  area: areaIn(['km²', 1, 0.1], ['m²', 1e-6, 0]),
};

export const US: Units = {
  system: 'us',
  symbol: 'ft',
  name: 'feet',
  fromMetres: (height) => tidy(height / FOOT),
  toMetres: (height) => tidy(height * FOOT),
  height(metres) {
    const feet = US.fromMetres(metres);
    if (Number(feet.toPrecision(6)) === feet) return `${withMinus(feet)}\u00a0ft`;
    return `about ${withMinus(Math.abs(feet) < 100 ? Number(feet.toPrecision(3)) : Math.round(feet))}\u00a0ft`;
  },
  unitFor: (distance) => (distance >= MILE ? ['mi', MILE] : ['ft', FOOT]),
  area: areaIn(['sq\u00a0mi', MILE ** 2 / 1e6, 0.1], ['sq\u00a0ft', FOOT ** 2 / 1e6, 0]),
};

/** As a field holds it. Whole metres make endless fractions of a foot, so those are cut short. */
export function shownHeight({ system, fromMetres }: Units, metres: number): number {
  const height = fromMetres(metres);
  if (system === 'metric' || Number(height.toPrecision(8)) === height) return height;
  return Number(Math.abs(height) < 1 ? height.toPrecision(3) : height.toFixed(2));
}

/** The same scale in other units, so that a drag along it stops at round numbers of them. */
export function axisIn({ fromMetres }: Units, { low, high, softness, unit }: HeightAxis): HeightAxis {
  return {
    low: fromMetres(low),
    high: fromMetres(high),
    softness: softness === Infinity ? softness : fromMetres(softness),
    unit,
  };
}
