import { keyOf } from '../../src/geo/town-search.js';
import { TOWN_STEPS_PER_DEGREE, type Town } from '../../src/geo/towns.js';
import type { CountedCity } from './towns.js';

/** The names of smaller towns would make the file far larger. */
const LEAST_POPULATION = 20_000;
/** A town this large has its name to itself: Waterloo must not give Austin, which was once called that. */
const OWNS_ITS_NAME = 50_000;
/** GeoNames has a machine's Latin spelling of each name in another script, all in lower case. Nobody types those. */
const IS_TRANSCRIBED = /^[a-z\d' -]+$/;

const spotOf = (name: string, ...angles: number[]): string =>
  [name, ...angles.map((angle) => Math.round(angle * TOWN_STEPS_PER_DEGREE))].join();

/** The text that `TownSearch` takes with these towns. `dump` is GeoNames' own table. */
export function otherNamesOf(towns: Town[], counted: CountedCity[], dump: string): string {
  const records = dump.split('\n').map((line) => line.split('\t'));
  const namesById = new Map(records.map(([id, , , names]) => [Number(id), names]));
  const idBySpot = new Map(
    counted.map(({ cityId, name, loc: { coordinates } }) => [spotOf(name, coordinates[1], coordinates[0]), cityId]),
  );
  const owned = new Set(towns.filter(({ population }) => population >= OWNS_ITS_NAME).map(({ name }) => keyOf(name)));
  return towns
    .filter(({ population }) => population >= LEAST_POPULATION)
    .map(({ name, degrees }) => {
      const names = namesById.get(idBySpot.get(spotOf(name, ...degrees))!)?.split(',') ?? [];
      const keys = new Set(names.filter((other) => !IS_TRANSCRIBED.test(other)).map(keyOf));
      return [...keys]
        .filter((key) => key.trim() && key !== keyOf(name) && !owned.has(key))
        .sort()
        .join('|');
    })
    .join('\n');
}
