import type { GridSize } from '../../../core/grid.js';
import { fetchOtherNames, fetchTownTable } from '../../../formats/place/place-data.js';
import type { PlacedGeography } from '../../../geo/geography.js';
import { TownSearch } from '../../../geo/town-search.js';
import { townsOf, townsOnMap, type MappedTown, type Town } from '../../../geo/towns.js';

const MOST_SUGGESTIONS = 7;
const MOST_ON_A_MAP = 10_000;

/** The towns of the world, in a worker. Each table is fetched when it is first needed, and again after a failure. */
export class Gazetteer {
  readonly #townsBySize = new Map<string, Promise<Town[]>>();
  #search?: Promise<TownSearch>;

  #load(site: string, size: 'large' | 'small'): Promise<Town[]> {
    if (!this.#townsBySize.has(size)) {
      const loading = fetchTownTable(site, size).then(townsOf);
      loading.catch(() => this.#townsBySize.delete(size));
      this.#townsBySize.set(size, loading);
    }
    return this.#townsBySize.get(size)!;
  }

  #tables(site: string, hasSmall: boolean): Promise<Town[][]> {
    return Promise.all([this.#load(site, 'large'), hasSmall ? this.#load(site, 'small') : []]);
  }

  async find(site: string, text: string): Promise<Town[]> {
    try {
      this.#search ??= Promise.all([this.#tables(site, true), fetchOtherNames(site)]).then(
        ([tables, otherNames]) => new TownSearch(tables.flat(), otherNames),
      );
      return (await this.#search).find(text, MOST_SUGGESTIONS);
    } catch (error) {
      this.#search = undefined;
      // Offline, a large town can still be found. Of any other, we cannot say that there is none.
      const found = new TownSearch(await this.#load(site, 'large')).find(text, MOST_SUGGESTIONS);
      if (found.length > 0) return found;
      throw error;
    }
  }

  /** The largest comes first. */
  async onMap(site: string, geography: PlacedGeography, size: GridSize, hasSmall: boolean): Promise<MappedTown[]> {
    // Offline, the large towns may be all that there is.
    const tables = await this.#tables(site, hasSmall).catch(() => this.#tables(site, false));
    return tables.flatMap((towns) => townsOnMap(towns, geography, size)).slice(0, MOST_ON_A_MAP);
  }
}
