import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { epsgPlugin } from './scripts/places/epsg-plugin.js';
import { graderPlugin } from './scripts/grader-plugin.js';
import { runnablePlugin } from './scripts/runnable-plugin.js';
import { sitePlugins } from './scripts/site-plugins.js';
import { relayPlugin } from './src/cli/relay-plugin.js';

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        plugins: [epsgPlugin(), graderPlugin(), runnablePlugin()],
        build: {
          outDir: 'dist/node',
          target: 'node20',
          rolldownOptions: {
            input: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
            // All in one folder, so that any of them finds the app at ../app.
            output: { chunkFileNames: '[name]-[hash].js' },
          },
        },
      }
    : {
        base: './',
        plugins: [react(), relayPlugin(), epsgPlugin(), sitePlugins()],
        server: { host: '127.0.0.1' },
        preview: { host: '127.0.0.1' },
        worker: {
          format: 'es',
          plugins: () => [epsgPlugin()],
          // WebKit runs a worker's entry again when a lazy chunk imports from it, so what they share is kept apart.
          rolldownOptions: {
            output: { codeSplitting: { groups: [{ name: 'engine', test: /worker[\\/]reader\.ts/ }] } },
          },
        },
        // The 3D view and the video writer are large, and load only when they are used.
        build: { outDir: 'dist/app', chunkSizeWarningLimit: 900, modulePreload: { polyfill: false } },
        test: {
          include: ['test/**/*.test.{ts,tsx}'],
          setupFiles: ['test/setup.ts'],
          globalSetup: ['test/cli/scratch.ts'],
          testTimeout: 60_000,
        },
      },
);
