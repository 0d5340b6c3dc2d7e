import { writeLink } from '../src/formats/link/share-link.js';
import { MAX_SIDE, type Board } from '../src/features/learn/model/board.js';
import { writeLearnLink } from '../src/features/learn/model/link.js';
import type { Algorithm } from '../src/features/learn/model/trace.js';
import { traceOf } from '../src/features/learn/model/traces.js';
import type { Variant } from '../src/features/learn/model/variants.js';
import { percentile, printTable, round, timeInTurns } from './measure.js';
import { newPage } from './page.js';
import { generateCoast } from './terrains.js';

const JUMPS = 100;

const coast = generateCoast(MAX_SIDE, 'fractional');
const boardAt = (water: number): Board => ({ ...coast, title: 'Coast', water, isPlain: false });

const [HIGH, HALF, LOW] = [10_000, percentile([...coast.heights], 0.5), -10_000].map(boardAt);

/** The water is put where each algorithm has the most to do. */
const RUNS: [string, Algorithm, Board, Variant[][]][] = [
  ['Flood fill, all flooded', 'flood', HIGH, [['queue'], ['queue', 'recursion'], ['stack', 'recursion']]],
  ['Union-find, half land', 'islands', HALF, [['weighted'], ['plain', 'weighted']]],
  ['Union-find, all land', 'islands', LOW, [['weighted'], ['plain', 'compressed']]],
  ['Holes, all space', 'holes', HIGH, [['queue'], ['queue', 'recursion']]],
];
const LESSONS = RUNS.flatMap(([name, algorithm, board, all]) =>
  all.map((variants) => ({ name, algorithm, board, variants })),
);

/** One far jump of the Step slider in each frame: the script and layout that it costs, and the time between frames. */
function scrub(slider, jumps) {
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  const sentence = document.querySelector('.lane-sentence, .player-sentence');
  const log = { work: [], frames: [], sentences: new Set() };
  let before;
  return new Promise((resolve) =>
    requestAnimationFrame(async function onFrame(now) {
      if (before) log.frames.push(now - before);
      before = now;
      const start = performance.now();
      setValue.call(slider, Math.floor(((log.work.length * 0.618034) % 1) * slider.max));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
      slider.getBoundingClientRect();
      log.work.push(performance.now() - start);
      log.sentences.add(sentence.textContent);
      if (log.work.length < jumps) requestAnimationFrame(onFrame);
      else resolve({ ...log, sentences: log.sentences.size });
    }),
  );
}

export async function benchLearn(browser, address) {
  const rows = [];
  for (const { name, ...lesson } of LESSONS) {
    const [recording] = timeInTurns(5, () => traceOf({ ...lesson, board: { ...lesson.board } }));
    const { lastStep } = traceOf(lesson);

    const page = await newPage(browser, address);
    await page.goto(address + writeLink({ view: 'learn', extras: writeLearnLink({ ...lesson, step: 0 }) }));
    await page.getByRole('button', { name: 'Grid: Coast' }).waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const { work, frames, sentences } = await page.getByRole('slider', { name: 'Step' }).evaluate(scrub, JUMPS);
    const { metrics } = await devtools.send('Performance.getMetrics');
    const busySeconds = metrics.find((metric) => metric.name === 'TaskDuration').value;
    await page.close();
    if (sentences < JUMPS / 2) throw new Error(`${name}: the page did not follow the slider.`);
    const spread = (times) => `${round(percentile(times, 0.5))}, ${round(percentile(times, 0.95))} ms`;
    rows.push({
      Run: name,
      With: lesson.variants.join(' and '),
      Steps: lastStep.toLocaleString('en'),
      Record: `${round(recording)} ms`,
      'A jump in the page': spread(work),
      'CPU a jump, mean': `${round((1000 * busySeconds) / JUMPS)} ms`,
      'Between frames': spread(frames),
    });
  }
  printTable(`Scrubbing Learn at ${MAX_SIDE} × ${MAX_SIDE} (median, 95th percentile)`, rows);
}
