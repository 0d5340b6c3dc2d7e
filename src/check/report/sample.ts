import { assignmentOf, type Course } from '../../core/assignments/list.js';
import { plainFlood } from '../../core/plain-flood.js';
import { sceneOfCase } from '../engine/case.js';
import { makeCases } from '../engine/cases.js';
import { emptyRecording } from '../engine/recording.js';
import { reportOf } from './report.js';
import type { Finding } from './types.js';

const SHAPE = { rows: 3, cols: 4 };

/** What the checker really says of a flood whose bound keeps it out of column 0. */
export function sampleFinding(course: Course): Finding {
  const assignment = assignmentOf(course);
  const cases = makeCases(assignment).filter(
    ({ ground: { rows, cols, sources }, scale }) =>
      scale === 1 &&
      rows >= SHAPE.rows &&
      cols >= SHAPE.cols &&
      sources.length > 0 &&
      sources.every((cell) => cell % cols > 0),
  );
  // The other methods go unasked.
  const recording = emptyRecording(assignment, cases);
  recording.written.floodedRegionsIn.once = cases.map((each) => {
    const scene = sceneOfCase(each, assignment.sourceRule);
    const heights = scene.heights.map((ground, cell) => (cell % scene.cols === 0 ? Infinity : ground));
    return plainFlood({ ...scene, heights }, each.height).join('');
  });
  return reportOf(recording).findings[0];
}
