import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { helpPlugin } from './help-plugin.js';
import { runtimesPlugin } from './runtimes/plugin.js';

/** A sandbox's frame has the page's policy as well as its own, so this must allow its script, and `blob:` its worker. */
const SANDBOX_HASH = `sha256-${createHash('sha256')
  .update(readFileSync('src/features/check/code/frame.js', 'utf8').replaceAll('\r', ''))
  .digest('base64')}`;

/** `connect-src` is open only because a link file may name any host; the app asks before it goes to an unknown one. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src 'self' '${SANDBOX_HASH}' blob: 'wasm-unsafe-eval'`,
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self' blob:",
  "connect-src 'self' https: http://127.0.0.1:*",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, as a static host may not let a course set headers. The dev server needs inline scripts. */
const securityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<meta name="viewport"',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />\n    $&`,
    ),
};

/** What makes the build a site of its own: its security policy, its manifest and its offline cache. */
export function sitePlugins(): PluginOption {
  return [
    securityPolicy,
    helpPlugin,
    runtimesPlugin,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Rising Tides',
        short_name: 'Rising Tides',
        theme_color: '#123670',
        icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,terrain}', 'runtimes/*.json'],
        globIgnores: ['assets/hdf5*'],
        // These are large, so each is kept only once it has been asked for.
        runtimeCaching: [
          { urlPattern: /\/assets\/hdf5/, handler: 'CacheFirst', options: { cacheName: 'netcdf' } },
          { urlPattern: /\/help\/images\//, handler: 'StaleWhileRevalidate', options: { cacheName: 'help' } },
        ],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ];
}
