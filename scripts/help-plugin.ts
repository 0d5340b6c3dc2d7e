import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';
import type { Plugin } from 'vite';

const MENU = {
  guide: 'Flood',
  check: 'Check',
  learn: 'Learn',
  holes: 'Holes',
  places: 'Places',
  'saved-work': 'Saved work',
  formats: 'Files',
  instructors: 'Instructors',
  hosting: 'Hosting',
};

/** As GitHub makes them, so that one link works in both. */
const anchorOf = (heading: string): string =>
  heading
    .replace(/<.*?>|&.*?;/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

function pageOf(name: string): string {
  const markdown = readFileSync(`docs/${name}.md`, 'utf8');
  const body = marked
    .parse(markdown, { async: false })
    .replace(/<(h\d)>(.*?)<\//g, (_, tag, heading) => `<${tag} id="${anchorOf(heading)}">${heading}</`)
    .replace(/href="([\w-]+)\.md/g, 'href="$1.html')
    // A link into the app goes to the copy that serves this page.
    .replaceAll('href="http://127.0.0.1:4817/#', 'href="../index.html#')
    // The site does not carry the rest of the repository.
    .replace(/<a href="\.\.\/(?!public\/).*?">(.*?)<\/a>/g, '$1')
    .replaceAll('href="../public/', 'href="../')
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const menu = Object.entries(MENU).map(
    ([page, label]) => `<a href="${page}.html"${page === name ? ' aria-current="page"' : ''}>${label}</a>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(markdown)![1]} · Rising Tides</title><link rel="icon" href="../icon.svg"><link rel="stylesheet" href="help.css">
<nav><a href="../index.html"><b>Rising Tides</b></a>${menu.join('')}</nav><main>${body}</main></html>`;
}

/** Each file of the site's help folder, and how to make it. */
function helpFiles(): Map<string, () => string | Buffer> {
  const pages = readdirSync('docs').flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? []);
  return new Map<string, () => string | Buffer>([
    ['help/help.css', () => readFileSync('scripts/help.css')],
    ...pages.map((name) => [`help/${name}.html`, () => pageOf(name)] as const),
    ...readdirSync('docs/images').map(
      (file) => [`help/images/${file}`, () => readFileSync(`docs/images/${file}`)] as const,
    ),
  ]);
}

/** Puts the manual in the site, so that Help is the same text, and works offline. */
export const helpPlugin: Plugin = {
  name: 'help',
  generateBundle() {
    for (const [fileName, make] of helpFiles()) this.emitFile({ type: 'asset', fileName, source: make() });
  },
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const make = request.url?.startsWith('/help/') && helpFiles().get(request.url.slice(1));
      if (make) response.end(make());
      else next();
    });
  },
};
