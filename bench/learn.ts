import { withServer } from '../scripts/with-app.js';
import { writeLink } from '../src/formats/link/share-link.js';
import { MAX_SIDE, type Board } from '../src/features/learn/model/board.js';
import { writeLearnLink } from '../src/features/learn/model/link.js';
import type { Algorithm } from '../src/features/learn/model/trace.js';
import type { Variant } from '../src/features/learn/model/variants.js';
import { percentile, printTable, round } from './measure.js';
import { newPage } from './page.js';
import { generateCoast } from './terrains.js';

const [JUMPS, ROUNDS] = [100, 5];

const coast = generateCoast(MAX_SIDE, 'fractional');
const boardAt = (water: number): Board => ({ ...coast, title: 'Coast', water, isPlain: false });

const [HIGH, HALF, LOW] = [10_000, percentile([...coast.heights], 0.5), -10_000].map(boardAt);

/** The water is put where each algorithm has the most to do. */
const RUNS: [string, Algorithm, Board, Variant[][]][] = [
  ['Flood fill, all flooded', 'flood', HIGH, [['queue'], ['queue', 'recursion']]],
  ['Union-find, half land', 'islands', HALF, [['weighted'], ['plain', 'weighted']]],
  ['Union-find, all land', 'islands', LOW, [['weighted'], ['plain', 'compressed']]],
  ['Holes, all space', 'holes', HIGH, [['queue'], ['queue', 'recursion']]],
];

/** One far jump of the Step slider in each frame. Gives the times between frames. */
function scrub(slider, jumps) {
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const sentence = document.querySelector('.lane-sentence, .player-sentence');
  const [times, sentences] = [[], new Set()];
  return new Promise((resolve, reject) =>
    requestAnimationFrame(function onFrame(now) {
      times.push(now);
      sentences.add(sentence.textContent);
      setValue.call(slider, Math.floor(((times.length * 0.618034) % 1) * slider.max));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      if (times.length <= jumps) requestAnimationFrame(onFrame);
      else if (sentences.size < jumps / 2) reject(new Error('The page did not follow the slider.'));
      else resolve(times.slice(1).map((time, at) => time - times[at]));
    }),
  );
}

async function framesOf(browser, address, lesson) {
  const page = await newPage(browser, address);
  await page.goto(address + writeLink({ view: 'learn', extras: writeLearnLink({ ...lesson, step: 0 }) }));
  await page.getByRole('button', { name: 'Grid: Coast' }).waitFor();
  await page.waitForTimeout(500);
  return page
    .getByRole('slider', { name: 'Step' })
    .evaluate(scrub, JUMPS)
    .finally(() => page.close());
}

/** `before` is a built checkout of an earlier release, which has only one run. All take turns. */
export async function benchLearn(browser, address, before?: string) {
  async function measure(baseline?: string) {
    const rows = [];
    for (const [Run, algorithm, board, [alone, compared]] of RUNS) {
      const ways = [
        ...(baseline ? [{ title: 'Baseline, one run', address: baseline, variants: alone, frames: [] }] : []),
        { title: 'One run', address, variants: alone, frames: [] },
        { title: 'Compare', address, variants: compared, frames: [] },
      ];
      for (let turn = 0; turn < ROUNDS; turn++)
        for (const { address, variants, frames } of ways)
          frames.push(...(await framesOf(browser, address, { algorithm, board, variants })));
      const rateOf = (frames) => round((1000 * frames.length) / frames.reduce((sum, each) => sum + each));
      rows.push({ Run, ...Object.fromEntries(ways.map(({ title, frames }) => [title, String(rateOf(frames))])) });
    }
    printTable(`Frames a second in Learn, at ${MAX_SIDE} × ${MAX_SIDE}`, rows);
  }
  await (before ? withServer(before, measure) : measure());
}
