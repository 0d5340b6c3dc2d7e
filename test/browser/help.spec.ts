import { readdirSync } from 'node:fs';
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
