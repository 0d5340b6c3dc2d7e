import { encode } from 'fast-png';
import type { Course } from '../../core/assignments/list.js';
import type { GridSize } from '../../core/grid.js';
import { formatCount, metres } from '../../formats/numbers.js';
import { gridTable } from '../grid-table.js';
import { html, type Html } from '../html.js';
import type { Exercise } from './exercise.js';
import { tracingItems, type Tracing } from './tracing.js';

/** The most that fits a printed page as numbers. */
export const MOST_ON_PAPER = { rows: 16, cols: 18 };
const PICTURE_SIDE = 600;

export const fitsPaper = ({ rows, cols }: GridSize): boolean =>
  rows <= MOST_ON_PAPER.rows && cols <= MOST_ON_PAPER.cols;

/** It never names the seed, from which the command would print the key. */
export function worksheetOf(exercise: Exercise, number: number, course: Course, tracing?: Tracing): Html {
  const { file, flood, inputs, asked } = exercise;
  const blank = html`<span class="blank"></span>`;
  const sourceRule =
    flood.scene.sourceRule === 'always'
      ? 'Every source is flooded, whatever its own height.'
      : 'A source is flooded only if its own height is at most the water height.';
  return html`<section class="sheet">
    <header>
      <h1>Rising Tides: terrain ${number}</h1>
      <span>Name ${blank}${blank}</span>
    </header>
    <p>
      The water height is <b>${metres(inputs.height)}</b>. ${sourceRule} Water spreads north, south, east and west to
      each cell whose height is at most the water height. Every cell that is not flooded is land.
      ${course === 'rutgers' && 'Cells of land that touch at a side or a corner belong to one island.'}
    </p>
    ${
      fitsPaper(flood.scene)
        ? gridTable(flood.scene, { caption: 'Heights in metres. The sources are ringed.' })
        : html`<p>Run your program on <b>${file}</b>, which has ${sizeOf(exercise)}. Higher ground is lighter.</p>
            ${pictureOf(exercise, () => false)}`
    }
    <ol>
      ${fitsPaper(flood.scene) && html`<li>Shade every flooded cell.</li>`}
      ${asked.map(([text]) => html`<li>${text} ${blank}</li>`)} ${tracing && tracingItems(tracing, 'blank')}
    </ol>
  </section>`;
}

export function answerSheetOf(exercise: Exercise, number: number, tracing?: Tracing): Html {
  const { file, recipe, flood, inputs, isWet, asked, traps } = exercise;
  return html`<section class="sheet">
    <h1>Answer key: terrain ${number}</h1>
    <p>
      The water height is <b>${metres(inputs.height)}</b>.
      <span class="quiet">${file} has ${sizeOf(exercise)}, from the seed “${recipe.seed}”.</span>
    </p>
    ${fitsPaper(flood.scene) ? gridTable(flood.scene, { isWet }) : pictureOf(exercise, isWet)}
    <ol>
      ${fitsPaper(flood.scene) && html`<li>The flooded cells are the dark ones.</li>`}
      ${asked.map(([text, answer]) => html`<li>${text} <b>${answer}</b></li>`)}
      ${tracing && tracingItems(tracing, 'answered')}
    </ol>
    ${
      traps.length > 0 &&
      html`<h2>The traps</h2>
        <ul>
          ${traps.map(([name, effect]) => html`<li><b>${name}.</b> ${effect}</li>`)}
        </ul>`
    }
  </section>`;
}

const sizeOf = ({ recipe }: Exercise): string => `${formatCount(recipe.rows)} × ${formatCount(recipe.cols)} cells`;

/** Greys for the ground and one dark blue for the water, which any printer keeps apart. */
function pictureOf({ flood: { scene }, results }: Exercise, isWet: (cell: number) => boolean): Html {
  const [lowest, highest] = results.elevationExtrema;
  const scale = PICTURE_SIDE / Math.max(scene.rows, scene.cols);
  const [height, width] = [scene.rows, scene.cols].map((cells) => Math.ceil(cells * scale));
  const data = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const cell = Math.floor(Math.floor(pixel / width) / scale) * scene.cols + Math.floor((pixel % width) / scale);
    const grey = 90 + (160 * (scene.heights[cell] - lowest)) / (highest - lowest || 1);
    data.set(isWet(cell) ? [18, 54, 112] : [grey, grey, grey], 3 * pixel);
  }
  const png = Buffer.from(encode({ width, height, data, channels: 3 })).toString('base64');
  return html`<img alt="A map of the terrain" src="data:image/png;base64,${png}" />`;
}
