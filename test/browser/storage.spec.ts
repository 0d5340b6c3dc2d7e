import { expect, test } from './app.js';
import { expectPeak, listed, messages, peak, reload, storedKeys } from './files.js';

async function openTwo(app) {
  await app.open('first.terrain', peak(11));
  await app.open('second.terrain', peak(22));
}

async function expectFirstInPicker(app) {
  await app.terrainName.click();
  await listed(app, 'first').click();
  await expectPeak(app, 11);
}

test('files and the last view come back after a reload, and on a new visit', async ({ app, page }) => {
  await app.visit();
  await openTwo(app);
  await app.field('Water height').fill('3.5');
  await app.enter('x (column)', 2);
  await reload(app);
  await expect(app.results).toContainText('Height at (2, 0): 0.5 meters below');

  await page.goto('about:blank');
  await app.visit();
  await expectPeak(app, 22);
  await expect(app.results).toContainText('Height at (2, 0): 0.5 meters below');
  await expectFirstInPicker(app);
});

test('a removed file stays away, and leaves storage when it is deleted for good', async ({ app }) => {
  await app.visit();
  await openTwo(app);
  await app.terrainName.click();
  await app.button('Remove second.terrain').click();
  await reload(app);
  await expect(app.terrainName).toContainText('Europe');
  await app.terrainName.click();
  await expect(listed(app, 'first')).toBeVisible();
  await expect(listed(app, 'second')).toBeHidden();
  await app.page.getByText('Removed lately').click();
  await app.button('Delete these for good').click();
  await expect
    .poll(() => storedKeys(app))
    .toEqual([expect.stringMatching(/^document:.*first/), expect.stringMatching(/^file:/)]);
});

const TROUBLES = {
  async full({ page }, baseURL) {
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  },
  blocked: ({ page }) =>
    page.addInitScript(() => {
      const deny = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: deny });
    }),
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble}, files still open, and the page says what it cannot keep`, async ({ app, baseURL }) => {
    await cause(app, baseURL);
    await app.visit();
    await openTwo(app);
    await expect(messages(app)).toContainText('second.terrain will be gone after a reload');
    await expectFirstInPicker(app);
    await app.page.reload();
    await expect(app.terrainName).toContainText('Europe');
  });
}

test('where storage refuses a Blob, as in Safari’s private windows, a file outlasts a reload', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record, key) {
      if (!(record.blob instanceof Blob)) return put.call(this, record, key);
      throw new DOMException('Error preparing Blob/File data to be stored in object store', 'UnknownError');
    };
  });
  await app.visit();
  await openTwo(app);
  await expect(messages(app)).not.toContainText('storage');
  await reload(app);
  await expectPeak(app, 22);
  await expectFirstInPicker(app);
});
