import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './app.js';

const PAGES = readdirSync('docs').flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? []);

test('every link and picture in Help leads to a file of the site, and to a heading in it', async ({
  page,
  request,
  baseURL,
}) => {
  const dead = [];
  let followed = 0;
  for (const name of PAGES) {
    await page.goto(`help/${name}.html`);
    const targets = await page.locator('[href], [src]').evaluateAll((all) => all.map((each) => each.href ?? each.src));
    for (const target of new Set(targets.filter((each) => each.startsWith(baseURL)))) {
      const [address, heading] = target.split('#');
      const response = await request.get(address);
      // After the app's own address, # starts a link to a view.
      const needsHeading = heading && address.includes('/help/');
      if (!response.ok() || (needsHeading && !(await response.text()).includes(`id="${decodeURI(heading)}"`)))
        dead.push(`${name}: ${target}`);
      followed++;
    }
  }
  expect(followed).toBeGreaterThan(PAGES.length);
  expect(dead).toEqual([]);
});

test('every link from the app leads to a page of Help, and to a heading in it', async ({ app, page, request }) => {
  const targets = new Set<string>();
  await app.visit();
  for (const view of ['Flood', 'Check', 'Learn', 'Holes']) {
    const tab = page.getByRole('link', { name: view, exact: true });
    await tab.click();
    await expect(tab).toHaveAttribute('aria-current', 'page');
    targets.add(await page.getByRole('link', { name: 'Help' }).getAttribute('href'));
  }
  // The rest show only in some states, so they are read from the source. A link in any other form fails here.
  for (const file of readdirSync('src', { recursive: true }).filter((each) => /(?<!Header)\.tsx?$/.test(each))) {
    for (const [, given] of readFileSync(`src/${file}`, 'utf8').matchAll(/helpAddress\((.*)/g)) {
      const [, name, heading = ''] = /^'([\w-]+)'\)\}(#[\w-]+)?/.exec(given) ?? [];
      expect(name, `${file}: ${given}`).toBeDefined();
      targets.add(`help/${name}.html${heading}`);
    }
  }
  expect([...targets].filter((target) => target.includes('#'))).not.toEqual([]);
  for (const target of targets) {
    const [address, heading] = target.split('#');
    expect(await (await request.get(address)).text(), target).toContain(heading ? ` id="${heading}"` : '<h1 id=');
  }
});

test('on a phone, no page of Help and no command in it runs off the screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of PAGES) {
    await page.goto(`help/${name}.html`);
    // The tables of Check hold commands too.
    const parts = page.locator(`html, pre:has(.language-sh)${name === 'check' ? ', pre, table' : ''}`);
    const tooWide = await parts.evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent.slice(0, 60)),
    );
    expect(tooWide, name).toEqual([]);
  }
});
