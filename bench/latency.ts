import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildFloodIndex } from '../src/core/flood-index.js';
import { sceneOf } from '../src/core/terrain.js';
import { parseTerrain } from '../src/formats/terrain/parse.js';
import { decodeText } from '../src/formats/text/decode.js';
import { percentile, printTable, round, timeInTurns } from './measure.js';
import { closeEditMessage, EDIT_MESSAGE, newPage, openFile, takeWallTool, timeToScreen } from './page.js';

const RUNS = 11;

export async function benchOpening(browser, address, paths) {
  const rows = [];
  for (const path of paths) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await newPage(browser, address);
      await page.waitForTimeout(500);
      const choose = () => page.getByLabel('Open file').setInputFiles(path);
      times.push(await timeToScreen(page, 'change', '.terrain-name', basename(path), choose));
      await page.close();
    }
    rows.push({ Terrain: basename(path), 'File to first flooded frame': `${round(percentile(times, 0.5))} ms` });
  }
  printTable('Opening', rows);
}

/** Draws three sides of a square round open water, and times the move that closes it, until its middle is dry. */
async function timeClosing(page, { x, y }) {
  const reach = 90;
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([across, down]) => [x + across * reach, y + down * reach]);
  await page.mouse.move(...corners[0]);
  await page.mouse.down();
  // A hand keeps moving, so the last move may find the worker at work on the one before.
  for (const corner of [...corners.slice(1), [x - reach, y - reach + 10]])
    await page.mouse.move(...corner, { steps: 8 });
  const watch = await page.evaluateHandle(
    ([x, y, endY]) => {
      const isDry = (canvas) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [, green, blue, alpha] = canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data;
        return alpha > 0 && green > blue;
      };
      const top = [...document.querySelectorAll('[aria-label="Terrain map"] canvas')].at(-1);
      return {
        elapsed: new Promise((resolve) =>
          addEventListener('pointermove', ({ clientY, timeStamp }) => {
            const look = () =>
              isDry(top) ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(look);
            if (clientY < endY) requestAnimationFrame(look);
          }),
        ),
      };
    },
    [x, y, y - reach],
  );
  for (const gap of [8, 6, 4, -2]) await page.mouse.move(x - reach, y - reach + gap);
  const elapsed = await watch.evaluate(({ elapsed }) => elapsed);
  await page.mouse.up();
  return elapsed;
}

export async function benchEditing(browser, address, paths) {
  const rows = [];
  for (const path of paths) {
    const scene = sceneOf(parseTerrain(decodeText(readFileSync(path))));
    const [build] = timeInTurns(RUNS, () => buildFloodIndex(scene));
    const page = await newPage(browser, address);
    await openFile(page, path);
    await takeWallTool(page);
    const { x, y, width, height } = await page.getByLabel('Terrain map').boundingBox();
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await closeEditMessage(page);
      await page.mouse.move(x + width * 0.3, y + height * (0.2 + 0.04 * run));
      await page.mouse.down();
      await page.mouse.move(x + width * 0.7, y + height * (0.3 + 0.04 * run), { steps: 5 });
      await page.waitForTimeout(300);
      times.push(await timeToScreen(page, 'pointerup', EDIT_MESSAGE, 'This wall', () => page.mouse.up()));
    }
    // With all of the map under water, a flood has the most to do.
    await page.getByRole('spinbutton', { name: 'Water height', exact: true }).fill('1900');
    const undo = page.getByRole('button', { name: /^Undo/ });
    for (let run = 1; run < RUNS; run++) await undo.click();
    const closings = [];
    for (let run = 0; run < RUNS; run++) {
      await undo.click();
      await page.waitForTimeout(800);
      closings.push(await timeClosing(page, { x: Math.round(x + width * 0.55), y: Math.round(y + height * 0.45) }));
    }
    await page.close();
    const shown = percentile(times, 0.5);
    rows.push({
      Terrain: basename(path),
      'Pointer to the wall’s flood': `${round(percentile(closings, 0.5))} ms, at most ${round(Math.max(...closings))}`,
      Index: `${round(build)} ms`,
      'Stroke’s end to new results': `${round(shown)} ms`,
      '÷ index': `${round(shown / build)}×`,
    });
  }
  printTable('Editing', rows);
}
