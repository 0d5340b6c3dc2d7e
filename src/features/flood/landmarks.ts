import { isOnEarth } from '../../geo/geography.js';
import { galleryEntryOf } from '../../sources/gallery.js';
import type { WorkspaceState } from '../../workspace/state.js';

/** A sea level that means something, in metres from today's. docs/gallery.md gives the sources in full. */
export interface Landmark {
  height: number;
  name: string;
  meaning: string;
}

const LANDMARKS: Landmark[] = [
  { height: -120, name: 'Ice age', meaning: 'Roughly the sea of the last ice age, 20,000 years ago (USGS).' },
  { height: 1, name: '2100', meaning: 'Top of the likely rise by 2100, with very high emissions (IPCC, 2021).' },
  { height: 7, name: 'Greenland melts', meaning: 'Roughly the rise if all of Greenland’s ice melts (IPCC, 2021).' },
  { height: 70, name: 'All ice melts', meaning: 'Roughly the rise if all the ice on land melts (USGS).' },
];

/** A .terrain does not say where it is, so the course's coasts are known by name. Its other terrains are no coasts. */
const COURSE_COAST =
  /^((South)?BayArea|Guam|GulfOfGuinea|Iceland|Miami|NewYorkCity|PearlRiverDelta|Pohnpei|RioDeJaneiro|Seattle|SouthWestNorway|TeIkaAMaui)(Huge)?\.terrain$/i;

/** A real place on Earth, with ground near sea level. */
export function isRealCoast({ terrain, document }: WorkspaceState): boolean {
  const [lowest, highest] = terrain.flood.index.extrema;
  const isCourseCoast = document.origin.kind === 'file' && COURSE_COAST.test(document.origin.name);
  return lowest <= 1 && highest > 0 && (isOnEarth(terrain.facts.geography) || isCourseCoast);
}

/** A window that we cut from the Earth has no edge worth seeing. A file, a lesson and the Earth itself open whole. */
export function fillsItsFrame({ document: { origin } }: WorkspaceState): boolean {
  return origin.kind === 'place' || galleryEntryOf(origin)?.kind === 'coast';
}

/** Those that the slider reaches. */
export function landmarksOf(state: WorkspaceState): Landmark[] {
  const { low, high } = state.terrain.chart.axis;
  return isRealCoast(state) ? LANDMARKS.filter(({ height }) => height >= low && height <= high) : [];
}
