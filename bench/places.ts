import { serveTiles, useTilesOf } from '../test/tiles.js';
import { percentile, printTable, round } from './measure.js';
import { newPage, timeToScreen } from './page.js';

const RUNS = 7;
const TYPED = ['san francisco', 'amsterdam', 'new york', 'sao paulo'];

/** Hills with a rough surface, so that a tile is as hard to unpack and sort as a real one. */
const heightAt = (latitude, longitude) =>
  40 * Math.sin(latitude * 90) * Math.cos(longitude * 70) + 20 + 3 * Math.sin(latitude * longitude * 1e5);

/** From each key's input event to the change in the list, where the key changes it. */
async function timeKeys(page, search) {
  const times = await page.evaluateHandle(() => {
    const times = [];
    let typedAt;
    addEventListener('input', ({ timeStamp }) => (typedAt = timeStamp), true);
    new MutationObserver(() => typedAt && times.push(performance.now() - typedAt)).observe(
      document.querySelector('[role=listbox]'),
      { subtree: true, childList: true, characterData: true },
    );
    return times;
  });
  for (const text of TYPED) {
    await search.pressSequentially(text, { delay: 120 });
    await search.clear();
  }
  return times.jsonValue();
}

/** A fresh page, which takes its tiles from our server. */
async function searchOfNewPage(browser, address, server) {
  const page = await newPage(browser, address);
  await useTilesOf(server, page);
  return { page, search: page.getByRole('combobox', { name: 'Find a place' }) };
}

/** From Enter to the flooded map, and the map's size. */
async function timeChoice(page, name, choose) {
  const time = await timeToScreen(page, 'keydown', '.terrain-name', name, choose);
  const about = await page.getByRole('region', { name: 'About this terrain' }).textContent();
  await page.close();
  return { time, size: /[\d,]+.rows, [\d,]+.columns/.exec(about)[0] };
}

export async function benchPlaces(browser, address) {
  const server = await serveTiles(heightAt);
  const typed = [];
  const pasted = [];
  let keys;
  // The first run makes the tiles, and is not counted.
  for (let run = 0; run <= RUNS; run++) {
    const { page, search } = await searchOfNewPage(browser, address, server);
    await search.fill('x');
    await page.getByRole('option').first().waitFor();
    await search.clear();
    if (run === 0) keys = await timeKeys(page, search);
    await search.fill('brighton eng');
    await page.getByRole('option', { name: /^Brighton England/ }).waitFor();
    await page.waitForTimeout(500);
    const choice = await timeChoice(page, 'Brighton', () => search.press('Enter'));
    if (run > 0) typed.push(choice);
  }
  // Brighton again, with no time for the page to prepare while the user types.
  for (let run = 0; run < RUNS; run++) {
    const { page, search } = await searchOfNewPage(browser, address, server);
    const paste = () => search.fill('50.828, -0.139').then(() => search.press('Enter'));
    pasted.push(await timeChoice(page, '50.828', paste));
  }
  server.close();
  const row = (What, times) => ({
    What,
    Median: `${round(percentile(times, 0.5))} ms`,
    Slowest: `${round(Math.max(...times))} ms`,
  });
  const choiceRow = (what, choices) =>
    row(
      `${what}, to a flooded map of ${choices[0].size}`,
      choices.map(({ time }) => time),
    );
  printTable('Places', [
    row('A key, to its suggestions', keys),
    choiceRow('A typed town', typed),
    choiceRow('A pasted position', pasted),
  ]);
}
