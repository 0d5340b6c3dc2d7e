import type { Language } from '../../src/core/assignments/assignment.js';
import type { PluginOption } from 'vite';
import { python } from './python.js';
import { cpp } from './cpp.js';

/** What goes into one language's runtime. Paths are from the project's root. */
export interface Recipe {
  /** Each guest's entry, which is bundled with all that it imports into one module. */
  guests: Record<string, string>;
  /** What the guests can `read`: a path, or a function that makes the bytes. */
  files: Record<string, string | (() => Promise<Uint8Array>)>;
  plugins?: PluginOption;
}

export const RECIPES: Partial<Record<Language, Recipe>> = {
  python,
  cpp,
};
