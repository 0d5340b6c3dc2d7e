import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

interface System {
  code: string;
  kind: string;
  wkt: string | null;
  proj4: string | null;
}

const HORIZONTAL = ['CRS-PROJCRS', 'CRS-GEOGCRS', 'CRS-GEOG3DCRS', 'CRS-COMPOUNDCRS'];
const require = createRequire(import.meta.url);

/**
 * Plain shifts to WGS 84 that are right to within metres, by the code of a datum's geographic system. The package moves
 * three of these with grid files of megabytes, and gives Amersfoort's rotations in a unit that proj4 does not take.
 */
const SHIFT_BY_DATUM: Partial<Record<string, string>> = {
  4267: '-8,160,176', // NAD27
  4277: '446.448,-125.157,542.06,0.15,0.247,0.842,-20.489', // OSGB36
  4289: '565.4171,50.3319,465.5524,-0.398957,0.343988,-1.8774,4.0725', // Amersfoort
  4314: '598.1,73.7,418.2,0.202,0.045,-2.455,6.7', // DHDN
};

const UNWANTED = /^\+(no_defs|type|wktext|vunits|vto_meter|geoid|towgs84|nadgrids=[^@])/;
/** What a vertical system's text holds besides its unit and its axis. */
const LABELS = /".*(?=UNIT\[)|,AUTHORITY\[.*?\]/g;
const shiftIn = (definition?: string | null): string | undefined => /towgs84=(\S+)/.exec(definition ?? '')?.[1];

function definitionOf({ wkt, proj4 }: System, all: Partial<Record<string, System>>): string {
  const words = proj4!.split(' ').filter((word) => !UNWANTED.test(word));
  if (words.some((word) => /^\+(datum|nadgrids)/.test(word))) return words.join(' ');
  // A system with a height datum lacks the shift that its geographic system has.
  const base = /GEOGCS\[.*?UNIT\[.*?\]\],.*?AUTHORITY\["EPSG","(\d+)"\]\]/.exec(wkt ?? '')?.[1] ?? '';
  const shift = SHIFT_BY_DATUM[base] ?? shiftIn(proj4) ?? shiftIn(all[base]?.proj4);
  return [...words, ...(shift ? [`+towgs84=${shift}`] : [])].join(' ');
}

function cutRegistry(): {
  partByThousand: Record<string, Record<string, string>>;
  verticalByCode: Record<string, string>;
} {
  const all: Record<string, System> = JSON.parse(readFileSync(require.resolve('epsg-index/all.json'), 'utf8'));
  const verticalByCode: Record<string, string> = {};
  const partByThousand: Record<string, Record<string, string>> = {};
  for (const system of Object.values(all)) {
    if (system.kind === 'CRS-VERTCRS') verticalByCode[system.code] = system.wkt!.replace(LABELS, '');
    if (!HORIZONTAL.includes(system.kind) || !system.proj4) continue;
    (partByThousand[Math.floor(Number(system.code) / 1000)] ??= {})[system.code] = definitionOf(system, all);
  }
  return { partByThousand, verticalByCode };
}

/**
 * `virtual:epsg`: the registry's vertical systems, and its horizontal ones as PROJ strings, in a chunk named `epsg-N`
 * for each thousand codes.
 */
export function epsgPlugin(): Plugin {
  let registry: ReturnType<typeof cutRegistry> | undefined;
  return {
    name: 'epsg',
    resolveId: { filter: { id: /^virtual:epsg/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:epsg/ },
      handler(id) {
        const { partByThousand, verticalByCode } = (registry ??= cutRegistry());
        const thousand = /\d+$/.exec(id)?.[0];
        if (thousand) return `export default ${JSON.stringify(partByThousand[thousand])};`;
        const loaders = Object.keys(partByThousand).map((key) => `${key}: () => import('virtual:epsg/epsg-${key}')`);
        return `export const loaderByThousand = { ${loaders.join(', ')} };
          export const verticalByCode = ${JSON.stringify(verticalByCode)};`;
      },
    },
  };
}
