import type { StoreApi } from 'zustand';
import type { Language } from '../core/assignments/assignment.js';
import type { Framing } from '../core/framing.js';
import type { GridLocation, GridSize } from '../core/grid.js';
import type { HoleGrid } from '../core/hole-grid.js';
import type { Survey } from '../core/holes.js';
import type { SourceRule } from '../core/terrain.js';
import type { View } from '../formats/link/share-link.js';
import type { Job } from './job.js';

export interface NamedGrid {
  /** Where the grid came from, such as a file's name. */
  title: string;
  grid: HoleGrid;
}

export interface HolesServices {
  store: Pick<
    StoreApi<NamedGrid & { survey?: Survey; framing: Framing; selected?: GridLocation }>,
    'getState' | 'getInitialState' | 'subscribe'
  >;
  /** Reads a file as the user's grid, and shows the Holes view. */
  openGrid: (job: Job, blob: Blob) => Promise<void>;
}

/** A small terrain at one water height. Cells go by their place in row order. */
export interface LearnCase extends GridSize {
  title: string;
  algorithm: 'flood' | 'islands' | 'holes';
  heights: ArrayLike<number>;
  sources: ArrayLike<number>;
  sourceRule: SourceRule;
  /** Of the water. */
  height: number;
}

export interface LearnServices {
  /** Shows the Learn view on a case, without touching the user's drawing. A case that is too large is refused. */
  openCase: (given: LearnCase) => void;
  /** Takes the open terrain as its grid, if all of it fits. Says whether it did. */
  takeOpenTerrain: () => boolean;
}

export interface CheckServices {
  /** Takes a file that is a student's flood of the open terrain. Says whether it was one. */
  takeFile: (file: File) => Promise<boolean>;
  /** Shows Check on a student's source files. With a dropped file's handle, it follows that file on disk. */
  openCode: (files: File[], handle?: Promise<FileSystemHandle | null>) => Promise<void>;
}

const LANGUAGE_BY_ENDING: Record<string, Language> = { py: 'python', cpp: 'cpp', cc: 'cpp', java: 'java' };

export const languageOfFile = (name: string): Language | undefined =>
  LANGUAGE_BY_ENDING[/\.(py|cpp|cc|java)$/i.exec(name)?.[1].toLowerCase() ?? ''];

/** What each feature does for the others, which may not import it. */
export interface ServicesByView {
  flood: undefined;
  check: CheckServices;
  holes: HolesServices;
  learn: LearnServices;
}

type Provider = <Of extends View>(view: Of) => Promise<ServicesByView[Of]>;

let provider: Provider;

export function provideServices(given: Provider): void {
  provider = given;
}

/** Loads and starts the feature if need be. It is the same promise each time, so React's `use` can read it. */
export const servicesOf: Provider = (view) => provider(view);
