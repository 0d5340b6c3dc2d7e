import type { Assignment } from '../../core/assignments/assignment.js';
import { judge } from '../engine/judge.js';
import { planOf } from '../engine/plan.js';
import type { Recording } from '../engine/recording.js';
import type { CompileError } from '../engine/runner.js';
import { FLOOD } from '../solution.js';
import { findingsOf, newFinding } from './findings.js';
import { growthOf, timingOf } from './growth.js';
import { JavaOutline } from './outline.js';
import type { Finding, Report } from './types.js';
import { warningsOf } from './warnings.js';

const outlineOf = ({ language }: Assignment, source?: string): JavaOutline | undefined =>
  language === 'java' && source !== undefined ? new JavaOutline(source) : undefined;

/** What a recording means: the one analysis behind the page, `check` and `grade`. */
export function reportOf(recording: Recording, plan = planOf(recording.assignment, recording.cases)): Report {
  const { assignment, source, cases } = recording;
  const names = assignment.methods.map(({ name }) => name);
  const outline = outlineOf(assignment, source);
  const judged = judge(plan, recording, (method) => method !== FLOOD && !!outline?.sharesField(method, FLOOD, names));

  const findings: Finding[] = [];
  const timings: Report['timings'] = {};
  for (const method of names) {
    const timing = timingOf(judged[method].run, cases);
    if (timing) timings[method] = timing;
    if (!['fail', 'slow'].includes(judged[method].verdict)) continue;
    for (const finding of findingsOf(method, judged[method], recording, outline)) {
      const same = findings.find((earlier) => isSameMistake(earlier, finding));
      if (same) same.alsoFails = [...new Set([...same.alsoFails, method])];
      else findings.push({ ...finding, methodLine: outline?.lineOfMethod(method) ?? undefined });
    }
  }
  const unproven = names.filter((method) => judged[method].isUnproven);
  return {
    course: assignment.id as Report['course'],
    methods: Object.fromEntries(names.map((method) => [method, judged[method].verdict])),
    unproven,
    growth: Object.fromEntries(Object.entries(timings).map(([method, timing]) => [method, growthOf(timing!)])),
    timings,
    notes: unproven.map(
      (method) =>
        `${method} could not be tried: it builds on your own flood, which gives it too little to work with. Mend ${FLOOD} first.`,
    ),
    findings: findings.sort((a, b) => urgency(a) - urgency(b)),
    warnings: warningsOf(recording, outline),
    source,
    terrains: new Set(cases.map(({ ground }) => ground)).size,
  };
}

/** As in a constructor, or in a helper that two methods use. */
function isSameMistake(earlier: Finding, later: Finding): boolean {
  if (earlier.method === later.method || earlier.scope !== later.scope) return false;
  if (later.line !== null && later.line === earlier.line) return true;
  if (later.kind === 'missing') return earlier.text === later.text;
  // A Hole Counter is one program, so what stops its count stops its output.
  if (later.method === 'output' && (later.text === earlier.text || later.example?.isFault)) return true;
  return later.kind === earlier.kind && later.at !== undefined && earlier.at?.line === later.at.line;
}

/** What was attempted comes first, and of that the flood, as most of the rest is built on it. */
function urgency({ method, scope, kind }: Finding): number {
  const isFlood = method === FLOOD;
  if (kind === 'stub') return isFlood ? 4 : 5;
  return scope === 'thin' ? 3 : scope === 'large' ? 2 : isFlood ? 0 : 1;
}

/** The report on code that the compiler refused. */
export function compileReport(assignment: Assignment, source: string, error: CompileError): Report {
  const { file, line, message, compiler } = error;
  const names = assignment.methods.map(({ name }) => name);
  const isOwn = file === assignment.file && line > 0;
  const method = (isOwn && outlineOf(assignment, source)?.methodAt(line, names)) || names[0];
  const text = `${file || 'The code'} does not compile${compiler ? ` with ${compiler}` : ''}${line > 0 ? ` at line ${line}` : ''}: ${message}`;
  const finding = newFinding(method, 'compile', text, {
    alsoFails: names.filter((each) => each !== method),
    at: isOwn ? { verb: 'does not compile at', line } : undefined,
  });
  return {
    course: assignment.id as Report['course'],
    methods: Object.fromEntries(names.map((each) => [each, 'fail'])),
    ...{ unproven: [], growth: {}, findings: [finding], warnings: [], source, terrains: 0 },
  };
}
