import type { Course } from '../../core/course.js';
import { methodsOf } from '../engine/key.js';
import type { Method } from '../solution.js';
import { answerFindings, stateFinding, stubFinding } from './findings.js';
import { foundationsOf, isAmiss, judge, type Trial, type TrialsByMethod } from '../engine/judge.js';
import type { Recording } from '../engine/recording.js';
import { codeOf, Outline } from './source.js';
import type { Finding, MethodVerdict, Report } from './types.js';
import { warningsOf } from './warnings.js';

/** With fewer of the ordinary cases judged than this share, we cannot say that a method is right. */
const LEAST_SHARE_TRIED = 0.1;

/** What a recording means: the one analysis behind the page, `check` and `grade`. */
export function reportOf(recording: Recording): Report {
  const { course, source, cases } = recording;
  const outline = source === undefined ? undefined : new Outline(source);
  const judged = judge(recording, outline);
  const methods: Report['methods'] = {};
  const findings: Finding[] = [];
  for (const method of methodsOf(course)) {
    const own = findingsOf(method, judged, recording, outline);
    methods[method] = verdictOf(own, judged[method]!);
    for (const finding of own) {
      const same = findings.find((earlier) => isSameMistake(earlier, finding, recording));
      if (same) same.alsoFails.push(method);
      else findings.push(finding);
    }
  }
  return {
    course,
    methods,
    unproven: methodsOf(course).filter((method) => methods[method] === 'inherited' && isHardlyTried(judged[method]!)),
    findings: findings.sort((a, b) => urgency(a) - urgency(b)),
    warnings: warningsOf(recording, outline),
    source,
    terrains: new Set(cases.map(({ ground }) => ground)).size,
  };
}

function findingsOf(method: Method, judged: TrialsByMethod, recording: Recording, outline?: Outline): Finding[] {
  const trials = judged[method]!;
  const keepsStateBelow = foundationsOf(method, outline).some((below) => judged[below]!.some(({ second }) => second));
  const whole =
    stubFinding(method, trials, outline) ?? (keepsStateBelow ? undefined : stateFinding(method, trials, recording));
  if (whole) return [whole];
  const ordinary = answerFindings(method, trials, 'ordinary', recording);
  if (ordinary.length > 0) return ordinary;
  const thin = answerFindings(method, trials, 'thin', recording).slice(0, 1);
  return [
    ...answerFindings(method, trials, 'large', recording),
    ...thin.map((finding) => ({ ...finding, text: `Only on a terrain of one row or one column: ${finding.text}` })),
  ];
}

function verdictOf(findings: Finding[], trials: Trial[]): MethodVerdict {
  if (findings.length > 0) return findings.every(({ kind }) => kind === 'slow') ? 'slow' : 'fail';
  return trials.some(isAmiss) ? 'inherited' : 'pass';
}

function isHardlyTried(trials: Trial[]): boolean {
  const ordinary = trials.filter(({ scope }) => scope === 'ordinary');
  return ordinary.filter(({ status }) => status !== 'untried').length < LEAST_SHARE_TRIED * ordinary.length;
}

function isSameMistake(earlier: Finding, later: Finding, { shares }: Recording): boolean {
  if (earlier.method === later.method || earlier.scope !== later.scope) return false;
  if (later.scope === 'thin' || shares[later.method] === earlier.method) return true;
  if (later.kind === 'missing') return earlier.text === later.text;
  // As in a constructor or a helper that both use.
  return (
    later.kind === 'crash' && earlier.kind === 'crash' && later.at !== undefined && earlier.at?.line === later.at.line
  );
}

/** The flood comes first, as most of the rest is built on it. */
function urgency({ method, scope }: Finding): number {
  return scope === 'thin' ? 3 : scope === 'large' ? 2 : method === 'floodedRegionsIn' ? 0 : 1;
}

/** The report on code that the compiler refused. */
export function compileReport(source: string, file: string, line: number, message: string): Report {
  const course: Course = /\bfloodedRegionsIn\s*\(\s*(final\s+)?double\s*\[/.test(codeOf(source)) ? 'nifty' : 'rutgers';
  const isOwn = file === 'RisingTides.java' && line > 0;
  const method = (isOwn && new Outline(source).methodAt(line, methodsOf(course))) || methodsOf(course)[0];
  const finding: Finding = {
    ...{ method, alsoFails: methodsOf(course).filter((each) => each !== method), kind: 'compile', scope: 'ordinary' },
    text: `${file || 'The code'} does not compile${line > 0 ? ` at line ${line}` : ''}: ${message}`,
    ...{ line: null, otherLines: [], at: isOwn ? { verb: 'does not compile at', line } : undefined },
  };
  const methods = Object.fromEntries(methodsOf(course).map((each) => [each, 'fail']));
  return { course, methods, unproven: [], findings: [finding], warnings: [], source, terrains: 0 };
}
