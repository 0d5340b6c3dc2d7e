import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ANSWERS } from '../src/check/typed/answers.js';
import { compare } from '../src/check/typed/compare.js';
import { readTerrainFile } from '../src/formats/files/read-file.js';
import { printTable, round, timeInTurns } from './measure.js';
import { generateCoast } from './terrains.js';

export async function benchCheck(paths: string[]) {
  const files = paths.map(async (path) => [basename(path), await readTerrainFile(path, readFileSync(path), {})]);
  const coasts = [1000, 3000].map((side) => ['Generated coast', generateCoast(side, 'whole')]);
  const rows = [...(await Promise.all(files)), ...coasts].map(([name, scene]) => {
    const inputs = { height: 0, future: 10, cell: { row: 0, col: 0 } };
    const judge = (values) => {
      const readings = Object.fromEntries(values.map(([answer, value]) => [answer, { value, step: 0 }]));
      return compare(scene, { inputs, sourceRule: 'always', readings });
    };
    const wrong = ANSWERS.map((answer) => [answer, 0.5]);
    const right = Object.entries(judge(wrong)).map(([answer, verdict]) => [answer, verdict.right]);
    const times = timeInTurns(
      3,
      () => judge(right),
      () => judge(wrong.slice(-1)),
      () => judge(wrong),
    ).map((time) => `${round(time)} ms`);
    return {
      Terrain: `${name}, ${scene.rows} × ${scene.cols}`,
      'All right': times[0],
      'Islands wrong': times[1],
      'All wrong': times[2],
    };
  });
  printTable('Compare', rows);
}
