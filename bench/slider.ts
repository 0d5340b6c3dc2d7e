import { basename } from 'node:path';
import { percentile, printTable, round } from './measure.js';
import { newPage, openFile } from './page.js';

const MOVES = 300;

/** The time between frames, and the long tasks, while `act` runs. */
async function record(page, act) {
  const recorder = await page.evaluateHandle(() => {
    const log = { frames: [], longTasks: [], heights: new Set(), isOn: true };
    const slider = document.querySelector('[role=slider]');
    const observer = new PerformanceObserver((list) =>
      log.longTasks.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask' });
    let last;
    requestAnimationFrame(function onFrame(now) {
      if (last) log.frames.push(now - last);
      last = now;
      log.heights.add(slider.ariaValueNow);
      if (log.isOn) requestAnimationFrame(onFrame);
    });
    return log;
  });
  await act();
  return recorder.evaluate((log) => ({ ...Object.assign(log, { isOn: false }), heights: log.heights.size }));
}

async function measureDrag(page) {
  await page.waitForTimeout(1500);
  const idle = percentile((await record(page, () => page.waitForTimeout(1000))).frames, 0.5);
  const box = await page.getByRole('slider', { name: 'Water height' }).boundingBox();
  const input = await page.context().newCDPSession(page);
  await page.mouse.move(box.x + 10, box.y + 20);
  await page.mouse.down();
  const { frames, longTasks, heights } = await record(page, async () => {
    // Like a real mouse, this reports on its own clock, however far behind the page is.
    const moves = [];
    for (let move = 0; move < 2 * MOVES; move++) {
      const x = box.x + box.width * (0.05 + (0.9 * move) / (2 * MOVES));
      moves.push(
        input.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y: box.y + 20, button: 'left', buttons: 1 }),
      );
      await new Promise((resolve) => setTimeout(resolve, 8));
    }
    await Promise.all(moves);
  });
  await page.mouse.up();
  return {
    'Idle frame': `${round(idle)} ms`,
    'Frames, heights shown': `${frames.length}, ${heights}`,
    'Within 1.25× idle': `${round((100 * frames.filter((frame) => frame <= 1.25 * idle).length) / frames.length)}%`,
    'Tasks over 50 ms': String(longTasks.length),
  };
}

/** Both layers, and a selected cell with its way in and its profile. */
async function showEveryLayer(page) {
  await page.getByRole('slider').press('Home');
  await page.getByRole('button', { name: 'Layers' }).click();
  await page.getByLabel('Show land lost or gained').check();
  await page.getByLabel('Colour each island').check();
  await page.keyboard.press('Escape');
  await page.getByLabel('Terrain map').click();
  // The worker answers in order, so the island's size comes after its colours.
  await page.getByText(/^Island: \d/).waitFor();
}

export async function benchSlider(browser, address, paths) {
  const rows = [];
  for (const path of paths) {
    const page = await newPage(browser, address);
    await openFile(page, path);
    rows.push({ Terrain: basename(path), Layers: 'off', ...(await measureDrag(page)) });
    await showEveryLayer(page);
    rows.push({ Terrain: basename(path), Layers: 'all on', ...(await measureDrag(page)) });
    await page.close();
  }
  printTable('Dragging the slider', rows);
}
