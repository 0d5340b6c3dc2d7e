import type { Scope } from '../engine/case.js';
import { COSTS } from '../engine/costs.js';
import { isSameAnswer } from '../engine/distance.js';
import { faultOf, type Fault, type FaultKind } from '../engine/fault.js';
import type { Judgement } from '../engine/judge.js';
import { sureEditOf } from '../engine/line.js';
import { addedFields, type Recording } from '../engine/recording.js';
import type { Lead, TriedEdit } from '../engine/runner.js';
import type { Method } from '../solution.js';
import { callText, exampleOf } from './example.js';
import { countClaims, fileClaims, outputClaims } from './holes.js';
import type { JavaOutline } from './outline.js';
import type { Claim, Evidence, Words } from './sentences/claim.js';
import { extremaClaims } from './sentences/extrema.js';
import { faultClaim } from './sentences/faults.js';
import { floodClaims } from './sentences/flood.js';
import { islandClaims } from './sentences/islands.js';
import { numberClaims, truthClaims } from './sentences/numbers.js';
import { traceOf } from './trace.js';
import { trialsOf, type Trial } from './trial.js';
import type { Finding, FindingKind } from './types.js';
import { islandsOf } from './unions.js';

const KIND_BY_FAULT: Partial<Record<FaultKind, FindingKind>> = {
  missing: 'missing',
  crash: 'crash',
  overflow: 'crash',
  exit: 'crash',
  endless: 'endless',
  waits: 'endless',
  memory: 'endless',
  slow: 'slow',
};

/** The few answers of a method that seldom gives one are alike by chance, and would fit a false cause. */
const MOST_FAULTY_SHARE = 0.7;
/** Unless this many of them are wrong, on terrains with both land and water. */
const FEWEST_AMONG_FAULTS = 12;
const MOST_CELLS_IN_AN_EXAMPLE = 20;

export function newFinding(method: string, kind: FindingKind, text: string, details: Partial<Finding>): Finding {
  return { method, alsoFails: [], kind, scope: 'ordinary', text, line: null, otherLines: [], ...details };
}

/** At least one finding for a method that fails or is slow. */
export function findingsOf(
  method: string,
  judgement: Judgement,
  recording: Recording,
  outline?: JavaOutline,
): Finding[] {
  const trials = trialsOf(method, judgement, recording);
  const whole =
    circleFinding(method, judgement) ??
    stubFinding(method, trials, recording, outline) ??
    stateFinding(method, judgement, trials, recording);
  if (whole) return [whole];
  const leads = judgement.floods ? [] : (recording.clues[method]?.leads ?? []);
  const assumed = recording.assignment.exercise === 'holes' ? fileClaims(trials, recording) : [];
  const others = trials.filter((trial) => !assumed.some((claim) => claim.trials.includes(trial)));
  const within = (scope: Scope): Finding[] => answerFindings(method, others, scope, leads, recording);
  const ordinary = [...assumed.map((claim) => claimFinding(method, claim, recording)), ...within('ordinary')];
  if (ordinary.length > 0) return ordinary;
  const thin = within('thin').slice(0, 1);
  return [
    ...within('large'),
    ...thin.map((finding) => ({ ...finding, text: `Only on a terrain of one row or one column: ${finding.text}` })),
  ];
}

/** The finding for a claim that no lead bears out. */
function claimFinding(method: string, { text, hint, trials: [trial] }: Claim, recording: Recording): Finding {
  const { scope, fault } = trial;
  const example = exampleOf(method, trial, recording);
  return newFinding(method, 'wrong', text, { scope, hint, at: fault && placeOf(fault, scope), example });
}

function circleFinding(method: string, { circle }: Judgement): Finding | undefined {
  if (!circle) return undefined;
  const hint = `Each waits for the other's answer. ${method} must work out its own.`;
  return newFinding(method, 'endless', `${[method, ...circle].join(' and ')} call each other in a circle.`, { hint });
}

/** In C++ or Python, above the tests. With one, the flood has been begun, and only its `return` is missing. */
const hasOwnLoop = (source: string): boolean =>
  /^\s*(for|while)\b/m.test(source.split(/\b[A-Z]+_TEST\s*\(|^if __name__/m)[0]);

/** A method that still gives the starter's value, whatever it is asked. */
function stubFinding(
  method: string,
  trials: Trial[],
  recording: Recording,
  outline?: JavaOutline,
): Finding | undefined {
  const { starter } = recording.assignment.methods.find(({ name }) => name === method)!;
  if (starter === undefined || trials.length === 0) return undefined;
  const givesNothing = (fault: Fault): boolean => fault.kind === 'null' || /\b0 rows\b/.test(fault.words);
  const givesStarter = ({ answer, fault }: Trial): boolean =>
    fault ? givesNothing(fault) : isSameAnswer(method, answer, starter);
  const line = outline?.lineOfBareReturn(method, starter) ?? null;
  const isStarted = outline ? line === null : hasOwnLoop(recording.source ?? '');
  if (isStarted || !trials.every(givesStarter)) return undefined;
  // The best example has water that spreads from one source, stops short of some low ground, and leaves two islands.
  const interestOf = (trial: Trial): number => {
    const { isWrong, scene, call, water, expected } = trial;
    if (!isWrong || expected === '0' || scene.heights.length > MOST_CELLS_IN_AN_EXAMPLE) return 0;
    return [
      scene.sourceCells.length === 1,
      water.filter(Boolean).length >= scene.sourceCells.length + 2,
      water.includes(0),
      scene.heights.some((height, cell) => height <= call.height && !water[cell]),
      islandsOf(trial).some((island) => island > 1),
    ].filter(Boolean).length;
  };
  const interests = trials.map(interestOf);
  const example = exampleOf(method, trials[interests.indexOf(Math.max(...interests))], recording);
  const text = `${method} is not written yet: it always returns the starter's ${starter}.`;
  return newFinding(method, 'stub', text, { line, example });
}

/** A method whose answer depends on what was asked before. */
function stateFinding(method: string, { run }: Judgement, trials: Trial[], recording: Recording): Finding | undefined {
  const differsIn = (answers: string[]) => (trial: Trial) => {
    const [second, first] = [answers[trial.caseAt], run.once[trial.caseAt]];
    if (!second || !first || isSameAnswer(method, second, first) || (faultOf(second) && faultOf(first))) return false;
    // An object that is first asked about the future height fails if that call does.
    const future = trials.find(
      (other) => other.call.height === trial.call.future && Math.abs(other.caseAt - trial.caseAt) === 1,
    );
    return answers === run.alone || !future?.fault;
  };
  const inClass = trials.find(differsIn(run.alone));
  const trial = inClass ?? trials.find(differsIn(run.again));
  if (!trial) return undefined;
  const statics = recording.members?.staticFields ?? [];
  const names = inClass ? statics : [...addedFields(recording), ...statics];
  const fields = `${inClass ? 'static ' : ''}field${names.length > 1 ? 's' : ''} ${names.join(', ')}`;
  const text = `${method} gives different answers to the same question, depending on what ${inClass ? 'other terrains it was run on' : 'was asked'} before.`;
  const hint = `Each call must start afresh.${names.length > 0 ? ` Look at what stays in your ${fields}.` : ''}`;
  const finding = newFinding(method, 'state', text, { hint });
  const answer = run.again[trial.caseAt];
  if (inClass || isSameAnswer(method, answer, trial.expected)) return finding;
  const example = exampleOf(method, { ...trial, answer, fault: faultOf(answer) }, { ...recording, clues: {} });
  const caption = `It was first asked ${callText(method, trial, recording.assignment, trial.call.future)}. ${example.caption}`;
  return { ...finding, example: { ...example, caption } };
}

/** One mistake: its leads are several only where the same slip was made in several places. */
interface Mistake {
  lead?: Lead;
  edits: TriedEdit[];
}

function mistakesOf(leads: Lead[], all: Lead[]): Mistake[] {
  const mistakes: Mistake[] = [];
  for (const lead of leads) {
    const edit = sureEditOf(lead, all);
    const isSame = ({ edits: [first] }: Mistake): boolean =>
      !!edit &&
      !!first &&
      (first.line === edit.line || (edit.kind !== '' && first.kind === edit.kind && edit.cost <= COSTS.usual));
    const same = mistakes.find(isSame);
    if (same) same.edits.push(edit!);
    else mistakes.push({ lead, edits: edit ? [edit] : [] });
  }
  return mistakes.length > 0 ? mistakes : [{ edits: [] }];
}

/** The findings for a method's wrong answers on terrains of one scope: one for each mistake that was told apart. */
function answerFindings(method: string, trials: Trial[], scope: Scope, leads: Lead[], recording: Recording): Finding[] {
  const all = trials.filter((trial) => trial.scope === scope);
  if (!all.some(({ isWrong }) => isWrong)) return [];
  const shownBy = (lead?: Lead): Trial | undefined =>
    all.find(({ caseAt, isWrong }) => isWrong && caseAt === lead?.caseAt);
  const mistakes = mistakesOf(leads.filter(shownBy), leads);

  const isMostlyFaulty = all.filter(({ fault }) => fault).length > MOST_FAULTY_SHARE * all.length;
  const claimsIn = (asked: Trial[]): Claim[] => {
    const answered = asked.filter(({ fault }) => !fault);
    const wrong = answered.filter(({ isWrong }) => isWrong);
    const mixed = wrong.filter(({ water }) => new Set(water).size > 1);
    const isTelling = scope !== 'large' && (isMostlyFaulty ? mixed.length >= FEWEST_AMONG_FAULTS : wrong.length > 0);
    return isTelling ? claimsOf(method, { answered, wrong }, recording) : [];
  };
  let ofAll: Claim[] | undefined;
  const claimsInAll = (): Claim[] => (ofAll ??= claimsIn(all));
  const jobsTold = new Set<Claim['job']>();

  const findings = mistakes.map(({ lead, edits }): Finding => {
    const alone = mistakes.length > 1 && lead?.alone ? new Set(lead.alone) : undefined;
    // Unions are watched, not guessed from answers, so what is said of them must hold in every case.
    const isPartial = alone !== undefined && !recording.clues[method]?.unions;
    const asked = all.filter(({ caseAt }) => alone?.has(caseAt) ?? true);
    const wrong = asked.filter(({ isWrong }) => isWrong);
    const trial = shownBy(lead) ?? wrong.find(({ fault }) => fault && isMostlyFaulty) ?? wrong[0];
    const { fault } = trial;
    const { text, hint, job } = fault
      ? faultClaim(method, trial, all, recording.assignment)
      : claimAbout(method, trial, isPartial ? claimsIn(asked) : claimsInAll(), isPartial);
    jobsTold.add(job);

    const kind = (fault && KIND_BY_FAULT[fault.kind]) ?? 'wrong';
    // A method that is slow inside a quick one calls that one too often.
    const repeatedCall =
      kind === 'slow' && fault!.calls.length > 1 && scope === 'large' ? lineOfCall(fault!) || null : null;
    const [line = repeatedCall, ...otherLines] = new Set(edits.map((edit) => edit.line));
    const stop = fault ?? wrong.find((each) => each.fault?.line)?.fault;
    const finding = newFinding(method, kind, text, { scope, hint, line, otherLines, at: stop && placeOf(stop, scope) });
    if (scope === 'large' || kind === 'missing' || kind === 'slow') return finding;
    const example = exampleOf(method, trial, recording);
    if (!lead?.trace) return { ...finding, example };
    const printed = lead.trace.printed || undefined;
    return { ...finding, example: { ...example, printed, trace: traceOf(lead.trace, example, finding) } };
  });
  // Joining and counting can each be wrong. Unless the leads explain everything, one that has no finding gets its own.
  const isExplained = leads.some(({ isWhole, alone }) => isWhole && (!alone || leads.length > 1));
  const untold = method === 'numOfIslands' && !isExplained ? claimsInAll() : [];
  for (const claim of untold) {
    if (claim.job && !jobsTold.has(claim.job)) findings.push(claimFinding(method, claim, recording));
    jobsTold.add(claim.job);
  }
  const isNew = ({ text, line }: Finding, at: number): boolean =>
    line !== null || findings.every((other, place) => other.text !== text || (other.line === null && place >= at));
  return findings.filter(isNew).sort((a, b) => Number(a.line === null) - Number(b.line === null));
}

function placeOf(fault: Fault, scope: Scope): Finding['at'] {
  const { kind, line, calls } = fault;
  if (!line || !KIND_BY_FAULT[kind]) return undefined;
  if (KIND_BY_FAULT[kind] === 'crash' || kind === 'memory') return { verb: 'crashed at', line };
  if (kind === 'endless' && scope !== 'large') return { verb: 'loops at', line };
  return { verb: 'spends its time at', line: (calls.length > 1 && lineOfCall(fault)) || line };
}

/** Where the method calls another of the assignment's. A stand-in has no line, so the innermost is then the caller's. */
const lineOfCall = ({ line, calls }: Fault): number => (calls.at(-1)![1] > 0 ? calls[0][1] : line);

/** The sentence that speaks of the example. Where it is drawn from only some of the cases, it says so. */
function claimAbout(method: string, trial: Trial, claims: Claim[], isPartial: boolean): Words {
  const { text, hint, job } =
    claims.find(({ trials }) => trials.includes(trial)) ?? claims[0] ?? plainClaim(method, trial);
  const isSweeping = isPartial && /\b(always|every case|only|whenever)\b/.test(text);
  return { text: isSweeping ? `Other mistakes aside: ${text}` : text, hint, job };
}

function plainClaim(method: string, { scope, scene: { rows, cols } }: Trial): Words {
  if (scope !== 'large') return { text: `${method} gives a wrong answer on this terrain.` };
  return {
    text: `${method} is right on small terrains, but wrong on one of ${rows} rows and ${cols} columns.`,
    hint: 'Look for a fixed limit, or for two cells that are told apart by a number that they can share.',
  };
}

function claimsOf(method: string, evidence: Evidence, { clues }: Recording): Claim[] {
  if (method === 'count') return countClaims(evidence);
  if (method === 'output') return outputClaims(evidence);
  if (method === 'elevationExtrema') return extremaClaims(evidence);
  if (method === 'floodedRegionsIn') return floodClaims(evidence);
  if (method === 'isFlooded') return truthClaims(evidence);
  if (method !== 'numOfIslands') return numberClaims(method as Method, evidence);
  return islandClaims(evidence, evidence.wrong[0].isOnOwnFlood ? [] : (clues[method]?.unions ?? []));
}
