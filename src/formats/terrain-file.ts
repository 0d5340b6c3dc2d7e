import type { Scene } from '../core/terrain.js';
import type { FolderFile } from './files/course-folder.js';
import type { Geography } from '../geo/geography.js';

/** `colours` is a PNG or a TIFF whose colours encode heights. */
export type Format =
  'terrain' | 'geotiff' | 'esri-ascii' | 'srtm' | 'bil' | 'xyz' | 'netcdf' | 'grey-png' | 'colours' | 'table' | 'place';

/** The others are rasters, on which the sea enters at every edge. */
export const hasOwnSources = (format: Format): boolean => format === 'terrain' || format === 'place';

/** A file as read: its scene has the sources and the rule that its format implies. */
export interface TerrainFile extends Scene {
  format: Format;
  geography?: Geography;
  /** The file does not say what unit its heights are in, so `ReadOptions.unit` decides. */
  isUnitAssumed?: boolean;
  /** The unit that the file does name, in the plural. */
  declaredUnit?: string;
  notes?: Note[];
  /** Of a place: how many the tile service lacked. */
  missingTiles?: number;
  /** The water height to open at, such as the one that a random terrain's traps were laid for. */
  startHeight?: number;
}

/** What a file cannot say for itself. Records and links store these. */
export interface ReadOptions {
  /** By default, the encoding that gives earthly heights. */
  png?: 'terrarium' | 'terrain-rgb' | 'gsi';
  /** By default the file's own, or else metres. */
  unit?: 'metres' | 'feet';
  /** By default what the file declares, or else heights. */
  values?: 'heights' | 'depths';
  /** The heights of black and of white in a grey PNG. By default a pixel's value is its height. */
  greyRange?: [black: number, white: number];
  /** What a table of 0s and 1s is, where its name does not tell. */
  table?: 'heights' | 'grid';
  /** Of a table, where it counts 0, 1, 2… */
  firstRow?: 'heights' | 'header';
  /** Lets points open that lie on a regular grid but do not fill it. */
  missingPoints?: 'no-data';
  /** The columns of a list of points that hold x, y and the height, counted from 1. */
  columns?: number[];
  /** The grid of a NetCDF file that holds the heights. */
  variable?: string;
  /** Lets a file open that has a part which its reader does not understand. */
  unknown?: 'skip';
  /** Only for `migration`: the edition of the readers under which an earlier release stored or linked the file. */
  edition?: 1 | 2;
  /** With `edition`: the heights are to be as those readers gave them. Without this, the file is yet to be migrated. */
  isEarlier?: true;
}

export type ReadingOptions = ReadOptions & { onProgress?: (fraction: number) => void };

/** Another way to read a file: the label of its button, and the options to change. */
export interface Offer {
  label: string;
  options: ReadOptions;
  /** The map would have other rows or columns. */
  changesSize?: boolean;
}

/** Something that the user should know about how a file was read. */
export interface Note {
  text: string;
  offer?: Offer;
}

/** What only the user can settle before a file is read. */
export interface ReadingQuestion {
  title: string;
  message: string;
  choices: Offer[];
}

/** What a file turned out to be. `grid` is a Hole Counter grid, sound or not. */
export type Reading =
  | { kind: 'terrain'; file: TerrainFile }
  | { kind: 'link'; address: string }
  | { kind: 'grid' }
  | { kind: 'folder'; files: FolderFile[] }
  | ({ kind: 'question' } & ReadingQuestion);
