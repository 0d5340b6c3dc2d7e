import { test as base, expect, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { fittedPoint, lookOf } from '../looks.js';

/** The page as a user meets it: by its accessible names, and by what is on the screen. */
export class App {
  constructor(readonly page: Page) {}

  get map() {
    return this.page.getByLabel('Terrain map');
  }
  get results() {
    return this.page.getByRole('region', { name: 'Results' });
  }
  get slider() {
    return this.page.getByRole('slider', { name: 'Water height' });
  }
  get readout() {
    return this.page.getByLabel('Cell under pointer');
  }
  get alert() {
    return this.page.getByRole('alert');
  }
  get terrainName() {
    return this.page.getByRole('button', { name: /^Terrain:/ });
  }
  field(name) {
    return this.page.getByRole('spinbutton', { name, exact: true });
  }
  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async visit(address = './') {
    await this.page.goto(address);
    await expect(this.results).toBeVisible();
  }

  /** The same browser and the same address. It may still be loading. */
  async newTab() {
    const tab = new App(await this.page.context().newPage());
    await tab.page.goto(this.page.url().split('#')[0]);
    return tab;
  }

  async enter(name, value) {
    await this.field(name).fill(String(value));
    await this.field(name).press('Enter');
  }

  async takeTool(name) {
    if ((await this.button('Edit').getAttribute('aria-pressed')) !== 'true') await this.button('Edit').click();
    await this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Opens the card that has the layers, the legend and the units. */
  async layers() {
    if ((await this.button('Layers').getAttribute('aria-expanded')) !== 'true') await this.button('Layers').click();
    return this.page.getByRole('region', { name: 'Layers and legend' });
  }

  /** Edits a cell of the first row. */
  async setGround(x, height) {
    await this.enter('x (column)', x);
    await this.enter('Ground height', height);
    await expect(this.results).toContainText(`Height at (${x}, 0): ${height} meters`);
  }

  async expectGround(x, height) {
    await this.enter('x (column)', x);
    await expect(this.field('Ground height')).toHaveValue(String(height));
  }

  async choose(name, content) {
    await this.page.getByLabel('Open file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  }

  async open(name, content) {
    await this.choose(name, content);
    await expect(this.terrainName).toContainText(name);
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], name));
        return data;
      },
      [name, text],
    );
    await this.page.dispatchEvent('h1', 'drop', { dataTransfer });
  }

  async pointOf(size, x, y, across?, down?) {
    return fittedPoint(await this.map.boundingBox(), size, x, y, across, down);
  }

  async colorAt({ x, y }) {
    const { data } = decode(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
    return [data[0], data[1], data[2]];
  }

  async expectLook(size, x, y, look) {
    await expect.poll(async () => lookOf(await this.colorAt(await this.pointOf(size, x, y)))).toBe(look);
  }

  async click(size, x, y) {
    const point = await this.pointOf(size, x, y, 0.5, 0.5);
    await this.page.mouse.click(point.x, point.y);
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Clicks a button, and gives the path of the file that it saves. */
  async save(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    return download.path();
  }
}

/** Every test also fails on an uncaught error, a breach of the security policy, or a request that leaves loopback. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await context.route(
      (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
      (route) => {
        faults.push(`requested ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
