import type { GridSize } from '../../../core/grid.js';
import { fetchedOnce, fetchPlaceFile, PLACE_FILES } from '../../../formats/place/place-data.js';
import type { PlacedGeography } from '../../../geo/geography.js';
import { TownSearch } from '../../../geo/town-search.js';
import { townsOf, townsOnMap, type MappedTown, type Town } from '../../../geo/towns.js';

const MOST_SUGGESTIONS = 7;
const MOST_ON_A_MAP = 10_000;

const [largeTowns, smallTowns] = [PLACE_FILES.large, PLACE_FILES.small].map((file) =>
  fetchedOnce(async (site) => townsOf(await (await fetchPlaceFile(site, file)).json())),
);

const searchOfAll = fetchedOnce(async (site) => {
  const [large, small, otherNames] = await Promise.all([
    largeTowns(site),
    smallTowns(site),
    fetchPlaceFile(site, PLACE_FILES.otherNames),
  ]);
  return new TownSearch(large.concat(small), await otherNames.text());
});

/** The towns of the world, in a worker. Each table is fetched when it is first needed. */
export class Gazetteer {
  async find(site: string, text: string): Promise<Town[]> {
    try {
      return (await searchOfAll(site)).find(text, MOST_SUGGESTIONS);
    } catch (error) {
      // Offline, a large town can still be found. Of any other, we cannot say that there is none.
      const found = new TownSearch(await largeTowns(site)).find(text, MOST_SUGGESTIONS);
      if (found.length > 0) return found;
      throw error;
    }
  }

  /** The largest comes first. */
  async onMap(site: string, geography: PlacedGeography, size: GridSize, hasSmall: boolean): Promise<MappedTown[]> {
    // Offline, the large towns may be all that there is.
    const tables = await Promise.all([largeTowns(site), hasSmall ? smallTowns(site).catch(() => []) : []]);
    return tables.flatMap((towns) => townsOnMap(towns, geography, size)).slice(0, MOST_ON_A_MAP);
  }
}
