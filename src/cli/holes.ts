import type { Command } from 'commander';
import { surveyHoles } from '../core/holes.js';
import { describeBreach, NO_NAME, programOutput, RULE_BY_ASSUMPTION } from '../formats/holes/report.js';
import { readHoleGrid } from '../formats/holes/grid.js';
import { printable } from '../formats/text/places.js';
import { readBytes } from './read-bytes.js';

export function addHoles(program: Command): void {
  program
    .command('holes')
    .description("print the Hole Counter assignment's output for a grid")
    .argument('[file]', 'rows of 0 (space) and 1 (solid)', 'grid.txt')
    .option('--name <name>', "the student's name", NO_NAME)
    .action(holes);
}

async function holes(path: string, { name }: { name: string }): Promise<void> {
  const grid = await readHoleGrid(path, await readBytes(path));
  const { count, breaches } = surveyHoles(grid);
  process.stdout.write(programOutput(grid, count, name));
  for (const breach of breaches) {
    const rule = RULE_BY_ASSUMPTION[breach.assumption];
    console.error(`${printable(path)}: Warning: the assignment assumes that ${rule}. ${describeBreach(breach)}`);
  }
}
