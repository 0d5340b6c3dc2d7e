import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { withApp } from '../scripts/with-app.js';
import { benchCheck } from './check.js';
import { benchChecker } from './checker.js';
import { benchCode } from './code.js';
import { benchGrade } from './grade.js';
import { benchLarge } from './large.js';
import { benchPlaces } from './places.js';
import { benchRelief } from './relief.js';
import { benchCore } from './core.js';
import { benchEditing, benchOpening } from './latency.js';
import { benchMemory } from './memory.js';
import { benchHoles } from './holes.js';
import { benchLearn } from './learn.js';
import { generateFile } from './page.js';
import { benchSlider } from './slider.js';

const { values, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, class: { type: 'string' }, before: { type: 'string' } },
});

const parts = {
  core: () => benchCore(paths),
  holes: benchHoles,
  learn: () => withApp((browser, address) => benchLearn(browser, address, values.before)),
  check: () => benchCheck(paths),
  slider: () =>
    withApp(async (browser, address) =>
      benchSlider(browser, address, [...paths, await generateFile(1000), await generateFile(4000)]),
    ),
  open: () => withApp(async (browser, address) => benchOpening(browser, address, [...paths, await generateFile(1000)])),
  edit: () => withApp(async (browser, address) => benchEditing(browser, address, [...paths, await generateFile(1000)])),
  relief: () => withApp(async (browser, address) => benchRelief(browser, address, await generateFile(1000))),
  places: () => withApp(benchPlaces),
  checker: () => benchChecker(values.before),
  code: () => withApp(async (browser, address) => benchCode(browser, address, paths[0] ?? (await generateFile(1000)))),
  grade: () => benchGrade(values.class, values.before),
  large: () => benchLarge(values.before),
  memory: () => withApp(async (browser, address) => benchMemory(browser, address, await generateFile(1000))),
};

if (values.only && !(values.only in parts)) throw new Error(`--only takes one of: ${Object.keys(parts).join(', ')}`);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const [name, run] of Object.entries(parts)) if (name === (values.only ?? name)) await run();
