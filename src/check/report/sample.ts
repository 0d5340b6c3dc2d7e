import { SOURCE_RULE_BY_COURSE, type Course } from '../../core/course.js';
import { plainFlood } from '../../core/plain-flood.js';
import { planLines, sceneOfCase } from '../engine/case.js';
import { makePlan } from '../engine/cases.js';
import { METHODS } from '../solution.js';
import { readRecording } from '../engine/recording.js';
import { reportOf } from './report.js';
import type { Finding } from './types.js';

const SHAPE = { rows: 3, cols: 4 };

/** What the checker really says of a flood whose bound keeps it out of column 0. */
export function sampleFinding(course: Course): Finding {
  const plan = makePlan({ course }).filter(
    ({ ground: { rows, cols, sources }, scale }) =>
      scale === 1 &&
      rows >= SHAPE.rows &&
      cols >= SHAPE.cols &&
      sources.length > 0 &&
      sources.every((cell) => cell % cols > 0),
  );
  const floods = plan.map((each) => {
    const scene = sceneOfCase(each, SOURCE_RULE_BY_COURSE[course]);
    const heights = scene.heights.map((ground, cell) => (cell % scene.cols === 0 ? Infinity : ground));
    return plainFlood({ ...scene, heights }, each.height).join('');
  });
  // The other methods go unasked.
  const answers = METHODS.map((method) =>
    ['answers', method, ...(method === 'floodedRegionsIn' ? floods : [])].join('|'),
  );
  const lines = [`recording|1|${course}`, ...planLines(plan), ...answers];
  return reportOf(readRecording(lines)).findings.find(({ method }) => method === 'floodedRegionsIn')!;
}
