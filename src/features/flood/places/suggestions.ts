import { formatDegrees, parseDegrees } from '../../../geo/degrees.js';
import type { Degrees } from '../../../geo/globe.js';
import { hasTilesAt, regionAround, windowAround } from '../../../geo/window-cells.js';
import { siteAddress } from '../../../page/site.js';
import { startSpareWorker } from '../../../workspace/worker/client.js';
import { openPlace } from './open-place.js';
import { findTowns } from './towns.js';

export interface Suggestion {
  name: string;
  region: string;
  open: () => void;
}

function suggestionOf(name: string, region: string, degrees: Degrees): Suggestion {
  const window = windowAround(degrees);
  const hasTiles = hasTilesAt(degrees[0]);
  return { name, region, open: () => openPlace(hasTiles ? window : regionAround(window), name) };
}

export async function suggestionsFor(text: string): Promise<Suggestion[]> {
  if (text) startSpareWorker((reader) => reader.prepareForPlace(siteAddress()));
  const degrees = parseDegrees(text);
  if (degrees) return [suggestionOf(formatDegrees(degrees, 3), 'Latitude and longitude', degrees)];
  return (await findTowns(text)).map((town) => suggestionOf(town.name, town.region.name, town.degrees));
}
