import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import type { Language } from '../../src/core/assignments/assignment.js';
import { buildRuntime, RUNTIMES } from './build.js';
import { RECIPES } from './recipes.js';

const LANGUAGES = Object.keys(RECIPES) as Language[];

/** Puts each language's runtime in the site's `runtimes` folder. */
export const runtimesPlugin: Plugin = {
  name: 'runtimes',
  async generateBundle() {
    for (const language of LANGUAGES) {
      const pieces = Object.keys((await buildRuntime(language)).bytes);
      for (const path of [`${language}.json`, ...pieces.map((piece) => `${language}/${piece}`)])
        this.emitFile({ type: 'asset', fileName: `runtimes/${path}`, source: await readFile(join(RUNTIMES, path)) });
    }
  },
  configureServer({ middlewares }) {
    const serve = sirv(RUNTIMES, { dev: true });
    middlewares.use('/runtimes', (request, response, next) => {
      const language = LANGUAGES.find((each) => request.url === `/${each}.json`);
      Promise.resolve(language && buildRuntime(language)).then(() => serve(request, response, next), next);
    });
  },
};
