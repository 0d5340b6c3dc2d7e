import type { Example } from '../../check/report/types.js';
import { countOf, metres } from '../../formats/numbers.js';
import { gridTable } from '../grid-table.js';
import { html, writePage, type Html } from '../html.js';
import paper from '../paper.css?raw';
import style from './class-page.css?raw';
import { nameOf, plain, scoreText, type Grade } from './grades.js';
import { deductionOf, methodsOf, totalOf, worthOf, type Scheme } from './marks.js';
import { tally, type Mistake } from './mistakes.js';
import { identicalSets, skipsUnionFind } from './observations.js';

const MISTAKES_SHOWN = 15;
const MOST_CELLS_DRAWN = 400;
const BANDS = 10;

type LinkTo = (grade: Grade) => Html;

/** `feedbackPaths` holds each grade's feedback file, from the page's folder. */
export function writeClassPage(grades: Grade[], scheme: Scheme, feedbackPaths: Map<Grade, string>): string {
  const counted = grades.filter(({ marks }) => marks.length > 0);
  const all = tally(counted);
  const mistakes = all.filter(({ mistake }) => !mistake.isUnwritten);
  const unwritten = all.filter(({ mistake }) => mistake.isUnwritten);
  const linkTo: LinkTo = (grade) => {
    const href = feedbackPaths.get(grade)!.split('/').map(encodeURIComponent).join('/');
    return html`<a href="${href}">${nameOf(grade.submission)}</a>`;
  };
  const body = html`<h1>Rising Tides: the class</h1>
    ${counted.length > 0 && summaryOf(counted, scheme)}
    <h2>The commonest mistakes</h2>
    ${mistakes.length === 0 && html`<p>There were none.</p>`}
    ${mistakes.slice(0, MISTAKES_SHOWN).map(({ mistake, makers }) => mistakeOf(mistake, makers, scheme, linkTo))}
    ${
      mistakes.length > MISTAKES_SHOWN &&
      html`<p class="quiet">rubric.csv lists ${countOf(mistakes.length - MISTAKES_SHOWN, 'more mistake')}.</p>`
    }
    ${unwritten.length > 0 && html`<h2>Unwritten methods</h2>`}
    ${unwritten.map(({ mistake, makers }) => listOf(`${mistake.methods[0]}: ${countOf(makers.length, 'submission')}`, makers, linkTo))}
    ${observationsOf(counted, linkTo)}
    <h2>Scores</h2>
    ${scoresOf(grades, scheme, linkTo)}`;
  return writePage('Rising Tides: the class', paper + style, body);
}

const namesOf = (grades: Grade[], linkTo: LinkTo): Html =>
  html`${grades.map((grade, at) => [at > 0 && ', ', linkTo(grade)])}`;

function listOf(summary: string, grades: Grade[], linkTo: LinkTo): Html {
  return html`<details>
    <summary>${summary}</summary>
    ${namesOf(grades, linkTo)}
  </details>`;
}

function observationsOf(grades: Grade[], linkTo: LinkTo): Html | false {
  const sets = identicalSets(grades);
  const without = grades.filter(skipsUnionFind);
  const islands = `Islands counted without the union-find that the handout asks for: ${countOf(without.length, 'submission')}`;
  return (
    sets.length + without.length > 0 &&
    html`<h2>Worth a look</h2>
      <p class="quiet">These change no mark.</p>
      ${sets.map((set) => html`<p>Identical files, apart from spacing: ${namesOf(set, linkTo)}</p>`)}
      ${without.length > 0 && listOf(islands, without, linkTo)}`
  );
}

function summaryOf(grades: Grade[], scheme: Scheme): Html {
  const percents = grades.map(({ marks }) => (100 * totalOf(marks, 'points')) / (totalOf(marks, 'outOf') || 1));
  percents.sort((a, b) => a - b);
  const middle = (percents.length - 1) / 2;
  const median = (percents[Math.floor(middle)] + percents[Math.ceil(middle)]) / 2;
  const mean = percents.reduce((sum, percent) => sum + percent) / percents.length;
  const bar = (label: string, count: number): Html =>
    html`<tr>
      <th scope="row">${label}</th>
      <td><meter max="${grades.length}" value="${count}"></meter></td>
      <td>${count}</td>
    </tr>`;
  const chart = (caption: string, bars: Html[]): Html =>
    html`<table class="bars">
      <caption>
        ${caption}
      </caption>
      ${bars}
    </table>`;
  const bands = Array.from({ length: BANDS + 1 }, (_, at) => 100 - (100 / BANDS) * at).map((from) => {
    const count = percents.filter((percent) => percent >= from && percent < from + 100 / BANDS).length;
    return bar(from === 100 ? '100%' : `from ${from}%`, count);
  });
  const methods = methodsOf(scheme).map((method) => {
    const marks = grades.flatMap((grade) => grade.marks.filter((mark) => mark.method === method));
    return bar(method, marks.filter(({ isRight }) => isRight).length);
  });
  return html`<p>
      ${countOf(grades.length, 'submission')}. The mean is ${mean.toFixed(1)}%, and the median ${median.toFixed(1)}%.
    </p>
    <div class="side-by-side">
      ${chart('Submissions by score', bands)} ${chart('Submissions with a method right', methods)}
    </div>`;
}

function mistakeOf(mistake: Mistake, makers: Grade[], scheme: Scheme, linkTo: LinkTo): Html {
  const { methods, wording, example } = mistake;
  const [method, another] = methods;
  const cost = `${deductionOf(mistake, scheme)} of ${countOf(worthOf(methods, scheme), 'point')} off`;
  return html`<section class="mistake">
    <h3>${plain(another || wording.startsWith(method) ? wording : `${method}: ${wording}`)}</h3>
    ${listOf(`${countOf(makers.length, 'submission')}, ${cost}`, makers, linkTo)}
    ${example ? exampleOf(example) : another && html`<p>For example: ${plain(makers[0].finding)}</p>`}
  </section>`;
}

function exampleOf(example: Example): Html {
  const { rows, cols, call, yours, right, caption, water, flood, islands, height } = example;
  const terrain = { ...example, sourceCells: example.sources };
  const marked = flood ? [...flood.missed, ...flood.extra] : (islands?.pair?.cells ?? [example.cell]);
  const grid = (title: string, wet: number[]): Html =>
    gridTable(terrain, { caption: title, isWet: (cell) => wet[cell] === 1, differs: (cell) => marked.includes(cell) });
  const about = call.startsWith('elevationExtrema') ? 'The terrain' : `Water at ${metres(height)}`;
  const grids = flood
    ? [grid('Their flood', flood.yours), grid('Right flood', water)]
    : grid(example.holes ? 'grid.txt' : about, islands?.water ?? water);
  // Any other caption gives the two results itself.
  const results = (flood ?? islands?.pair) && `It gave ${plain(yours)}, and should give ${right}.`;
  return html`<p><code>${call}</code>: ${results} ${plain(caption)}</p>
    ${rows * cols <= MOST_CELLS_DRAWN && html`<div class="side-by-side">${grids}</div>`}`;
}

function scoresOf(grades: Grade[], scheme: Scheme, linkTo: LinkTo): Html {
  const methods = methodsOf(scheme);
  function rowOf(grade: Grade): Html {
    const cells = methods.map((method) => {
      const mark = grade.marks.find((each) => each.method === method);
      return html`<td class="${mark && !mark.isRight && 'lost'}" title="${mark?.reason}">${mark?.points}</td>`;
    });
    const notes = plain(grade.notes.join(' '));
    return html`<tbody>
      <tr>
        <th scope="row">${linkTo(grade)}</th>
        <td>${grade.marks.length > 0 ? scoreText(grade.marks) : 'not graded'}</td>
        ${cells}
      </tr>
      ${
        notes &&
        html`<tr>
          <td class="quiet notes" colspan="${methods.length + 2}">${notes}</td>
        </tr>`
      }
    </tbody>`;
  }
  return html`<div class="scores">
    <table>
      <tr>
        <th scope="col">Student</th>
        <th scope="col">Score</th>
        ${methods.map((method) => html`<th scope="col">${method}</th>`)}
      </tr>
      ${grades.map(rowOf)}
    </table>
  </div>`;
}
