import { expect, it } from 'vitest';
import { sampleFinding } from '../../src/check/report/sample.js';
import { assignmentOf, COURSES } from '../../src/core/assignments/list.js';

it.each(COURSES)('shows %s an example under its own source rule', (course) => {
  const { text, example } = sampleFinding(course);
  expect(text).toContain('column 0');
  expect(example.sourceRule).toBe(assignmentOf(course).sourceRule);
});
