import { Option, type Command } from 'commander';
import { assignmentOf, COURSES, type Course } from '../core/assignments/list.js';
import { buildFloodIndex, type Flood } from '../core/flood-index.js';
import { cellAt, isInside, type GridLocation } from '../core/grid.js';
import { Refusal } from '../core/refusal.js';
import { resultsOf, type DriverInputs } from '../core/results.js';
import type { Scene, SourceRule } from '../core/terrain.js';
import { resultLines } from '../formats/result-lines.js';
import { printable } from '../formats/text/places.js';
import type { Geography } from '../geo/geography.js';
import { landAreaAt } from '../geo/land-area.js';
import { heightArgument, heightsArgument, locationArgument } from './arguments.js';
import { openTerrain, type OpeningFlags } from './open-terrain.js';
import { addReadingFlags, notesOn } from './reading-flags.js';
import { writeReportCsv, writeReportTable, type ReportRow } from './report-table.js';

interface ReportOptions extends OpeningFlags, DriverInputs {
  heights?: number[];
  source?: GridLocation[];
  course: Course;
  sourceRule?: SourceRule;
  json?: boolean;
  csv?: boolean;
}

type PlacedFlood = Flood & { geography?: Geography };

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description("print the six results of the course's driver, or a table of them for several files or heights")
    .argument(
      '<files...>',
      'a .terrain or link file, or a GeoTIFF, NetCDF, .asc, .hgt, .bil, XYZ, PNG or CSV, also zipped',
    )
    .option('--height <h>', 'the water height, in metres', heightArgument, 0)
    .addOption(
      new Option('--heights <list>', 'several water heights, such as -5,0,2.5 or 0:10:2 (from, to, step)')
        .argParser((text, earlier: number[] = []) => [...earlier, ...heightsArgument(text)])
        .conflicts('height'),
    )
    .option('--future <h>', 'the future water height, for the land lost', heightArgument, 0)
    .addOption(
      new Option('--cell <x,y>', 'the column and row to ask about')
        .argParser(locationArgument)
        .default({ row: 0, col: 0 }, '0,0'),
    )
    .option(
      '--source <x,y>',
      "a water source, in place of the file's; repeat it for more",
      (text, earlier: GridLocation[] = []) => [...earlier, locationArgument(text)],
    )
    .addOption(
      new Option('--course <name>', 'whose source rule a .terrain follows').choices(COURSES).default('rutgers'),
    )
    .addOption(
      new Option('--source-rule <rule>', 'whether a source floods always, or once the water reaches it').choices([
        'always',
        'reached',
      ]),
    )
    .option('--offline', 'never download')
    .addOption(
      new Option('--download', "download a link file from any host, not only the course's").conflicts('offline'),
    )
    .option('--json', 'print one JSON object, with numbers signed and unrounded; for a table, an array of them')
    .addOption(new Option('--csv', 'print the table as CSV').conflicts('json'))
    .action(report);
  addReadingFlags(command);
}

async function report(paths: string[], options: ReportOptions): Promise<void> {
  if (paths.length > 1 || options.heights || options.csv) return reportTable(paths, options);
  const flood = await openFlood(paths[0], options);
  const lines = options.json
    ? [JSON.stringify(answersOf(flood, options))]
    : resultLines(flood, options).map(({ label, text }) => `${label}: ${text}`);
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** JSON writes the NaN of a cell with no data as null. */
function answersOf(flood: PlacedFlood, inputs: DriverInputs) {
  const { rows, cols } = flood.scene;
  return { rows, cols, ...resultsOf(flood, inputs), landArea: landAreaAt(flood, flood.geography, inputs.height) };
}

/** A file that is refused costs its own rows and the exit status, and the rest are still printed. */
async function reportTable(paths: string[], options: ReportOptions): Promise<void> {
  const { future, cell } = options;
  const rows: ReportRow[] = [];
  for (const file of paths) {
    try {
      const flood = await openFlood(file, options);
      const ground = flood.scene.heights[cellAt(flood.scene, cell)];
      for (const height of options.heights ?? [options.height]) {
        rows.push({ file, height, future, cell, ground, ...answersOf(flood, { height, future, cell }) });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  }
  if (rows.length === 0) return;
  if (options.json) process.stdout.write(`${JSON.stringify(rows)}\n`);
  else process.stdout.write(options.csv ? writeReportCsv(rows) : writeReportTable(rows));
}

async function openFlood(path: string, options: ReportOptions): Promise<PlacedFlood> {
  const file = await openTerrain(path, options);
  const { rows, cols } = file;
  const name = printable(path);
  for (const note of notesOn(file, options)) console.error(`${name}: ${note}`);

  function cellOnMap(flag: string, location: GridLocation): number {
    if (isInside(file, location)) return cellAt(file, location);
    throw new Refusal(
      `${name}: ${flag} ${location.col},${location.row} is off the map. ` +
        `x runs from 0 to ${cols - 1}, and y from 0 to ${rows - 1}.`,
    );
  }

  function sourceCell(location: GridLocation): number {
    const cell = cellOnMap('--source', location);
    if (!Number.isNaN(file.heights[cell])) return cell;
    throw new Refusal(`${name}: --source ${location.col},${location.row} has no data. Choose a cell with a height.`);
  }

  cellOnMap('--cell', options.cell);
  const followsCourse = file.format === 'terrain' && !options.sourceRule;
  const scene: Scene = {
    ...file,
    sourceCells: options.source ? Int32Array.from(options.source, sourceCell) : file.sourceCells,
    sourceRule: followsCourse ? assignmentOf(options.course).sourceRule : (options.sourceRule ?? file.sourceRule),
  };
  if (scene.sourceCells.length === 0) {
    console.error(`${name}: There are no sources, so nothing floods. Add one with --source X,Y.`);
  } else if (scene.sourceCells.every((cell) => Number.isNaN(scene.heights[cell]))) {
    console.error(`${name}: No cell on the edge has data, so nothing floods. Add a source with --source X,Y.`);
  }
  // The rules differ in one thing: whether a source that is above the water floods.
  const lowestWater = (options.heights ?? [options.height]).reduce((a, b) => Math.min(a, b), options.future);
  if (followsCourse && scene.sourceCells.some((cell) => scene.heights[cell] > lowestWater)) {
    console.error(`${name}: ${describeRule(options.course)}`);
  }
  return { scene, index: buildFloodIndex(scene), geography: file.geography };
}

function describeRule(course: Course): string {
  const { name, sourceRule: rule } = assignmentOf(course);
  const others = COURSES.filter((other) => assignmentOf(other).sourceRule !== rule);
  return (
    `A source is above the water, and courses differ on that. This follows ${name}, where it ` +
    `${rule === 'always' ? 'floods anyway' : 'stays dry'}. For the other rule, use --course ${others.join(' or ')}.`
  );
}
