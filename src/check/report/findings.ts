import type { Scope } from '../engine/case.js';
import { isSameAnswer } from '../engine/key.js';
import type { Method } from '../solution.js';
import { callText, exampleOf } from './example.js';
import type { Trial } from '../engine/judge.js';
import type { Lead, Recording } from '../engine/recording.js';
import type { Claim, Evidence } from './sentences/claim.js';
import { extremaClaims } from './sentences/extrema.js';
import { faultClaims } from './sentences/faults.js';
import { floodClaims } from './sentences/flood.js';
import { islandClaims } from './sentences/islands.js';
import { numberClaims, truthClaims } from './sentences/numbers.js';
import type { Outline } from './source.js';
import { traceOf } from './trace.js';
import type { Finding, FindingKind } from './types.js';
import { addedFields } from './warnings.js';

const STUB_BY_METHOD: Record<Method, string> = {
  elevationExtrema: 'null',
  floodedRegionsIn: 'null',
  isFlooded: 'false',
  heightAboveWater: '-1',
  totalVisibleLand: '-1',
  landLost: '-1',
  numOfIslands: '-1',
};

const KIND_BY_FAULT: Partial<Record<string, FindingKind>> = {
  missing: 'missing',
  crash: 'crash',
  overflow: 'crash',
  exit: 'crash',
  endless: 'endless',
  waits: 'endless',
  memory: 'endless',
  slow: 'slow',
};

const MOST_SENTENCES = 3;
const MOST_FAULTY_SHARE = 0.7;

const blank = (method: Method, kind: FindingKind, text: string): Finding => ({
  ...{ method, alsoFails: [], kind, scope: 'ordinary', text, line: null, otherLines: [] },
});

/** A method that still gives the starter's value, whatever it is asked. */
export function stubFinding(method: Method, trials: Trial[], outline?: Outline): Finding | undefined {
  const stub = STUB_BY_METHOD[method];
  const line = outline?.lineOfBareReturn(method, stub) ?? null;
  const givesStub = ({ answer, fault }: Trial): boolean =>
    answer === '' || (fault ? fault.kind === stub : isSameAnswer(method, answer, stub));
  if (!trials.every(givesStub) || (line === null && (outline || !trials.some(({ status }) => status === 'wrong'))))
    return undefined;
  return { ...blank(method, 'stub', `${method} is not written yet: it always returns the starter's ${stub}.`), line };
}

/** A method whose answer depends on what was asked before. */
export function stateFinding(method: Method, trials: Trial[], recording: Recording): Finding | undefined {
  const trial = trials.find(({ second }) => second?.keptIn === 'class') ?? trials.find(({ second }) => second);
  if (!trial) return undefined;
  const { answer, keptIn } = trial.second!;
  const names = keptIn === 'class' ? recording.staticFields : [...addedFields(recording), ...recording.staticFields];
  const fields = `${keptIn === 'class' ? 'static ' : ''}field${names.length > 1 ? 's' : ''} ${names.join(', ')}`;
  const text = `${method} gives different answers to the same question, depending on what ${keptIn === 'class' ? 'other terrains it was run on' : 'was asked'} before.`;
  const hint = `Each call must start afresh.${names.length > 0 ? ` Look at what stays in your ${fields}.` : ''}`;
  if (keptIn === 'class' || isSameAnswer(method, answer, trial.expected))
    return { ...blank(method, 'state', text), hint };
  const example = exampleOf(method, { ...trial, answer, fault: undefined }, { ...recording, unions: [] });
  const caption = `The same object was first asked ${callText(method, trial, recording.course, trial.call.future)}. ${example.caption}`;
  return { ...blank(method, 'state', text), hint, example: { ...example, caption } };
}

/** The findings for a method's own wrong answers on terrains of one scope: one for each mistake that was told apart. */
export function answerFindings(method: Method, trials: Trial[], scope: Scope, recording: Recording): Finding[] {
  const asked = trials.filter((trial) => trial.scope === scope && trial.status !== 'untried' && trial.answer !== '');
  const wrong = asked.filter(({ status }) => status === 'wrong');
  const faults = wrong.filter(({ fault }) => fault);
  // The few answers of a method that seldom gives one are alike by chance, and would fit a false cause.
  const failures = faults.length > MOST_FAULTY_SHARE * asked.length ? faults : wrong;
  if (failures.length === 0) return [];
  const evidence = { answered: asked.filter(({ fault }) => !fault), wrong: failures.filter(({ fault }) => !fault) };
  const claims = [
    ...faultClaims(method, faults, asked, recording.course === 'nifty'),
    ...(evidence.wrong.length === 0
      ? []
      : scope === 'large'
        ? [largeClaim(method, evidence)]
        : claimsOf(method, evidence, recording)),
  ];

  function findingOf(trial: Trial, said: Claim[], lead?: Lead): Finding {
    const told = said
      .toSorted((a, b) => Number(b.trials.includes(trial)) - Number(a.trials.includes(trial)))
      .slice(0, MOST_SENTENCES);
    const { fault } = trial;
    const kind = KIND_BY_FAULT[fault?.kind ?? ''] ?? 'wrong';
    const [line = kind === 'slow' ? lineOfRepeatedCall(trial) : null, ...otherLines] = lead?.lines ?? [];
    const verb =
      kind === 'crash' ? 'crashed at' : kind === 'slow' || scope === 'large' ? 'spends its time at' : 'loops at';
    const finding: Finding = {
      ...blank(method, kind, told.map(({ text }) => text).join(' ')),
      ...{ scope, hint: told.find(({ hint }) => hint)?.hint, line, otherLines },
      at: fault?.line ? { verb, line: kind === 'slow' ? (fault.calls[0]?.[1] ?? fault.line) : fault.line } : undefined,
    };
    if (scope === 'large' || kind === 'missing') return finding;
    const example = exampleOf(method, trial, recording);
    return { ...finding, example: { ...example, trace: lead?.run && traceOf(lead.run, example, finding) } };
  }

  const leads = recording.leads.filter((lead) => lead.method === method && failures.includes(trials[lead.caseAt]));
  if (leads.length === 0)
    return [findingOf(failures.find(({ basis }) => Object.keys(basis).length === 0) ?? failures[0], claims)];
  return sortOut(leads, claims, trials).map(({ lead, said }) => findingOf(trials[lead.caseAt], said, lead));
}

/** Gives each lead the sentences about its case. Leads that no sentence tells apart are one finding, on several lines. */
function sortOut(leads: Lead[], claims: Claim[], trials: Trial[]): { lead: Lead; said: Claim[] }[] {
  const about = (lead: Lead): Claim[] => claims.filter((claim) => claim.trials.includes(trials[lead.caseAt]));
  const isClear =
    leads.every((lead) => about(lead).length === 1) && new Set(leads.flatMap(about)).size === leads.length;
  if (leads.length > 1 && isClear) return leads.map((lead) => ({ lead, said: about(lead) }));
  const first = leads.find(({ lines }) => lines.length > 0) ?? leads[0];
  return [{ lead: { ...first, lines: [...new Set(leads.flatMap(({ lines }) => lines))] }, said: claims }];
}

/** A method that is slow inside a quick one calls that one too often. */
function lineOfRepeatedCall({ fault }: Trial): number | null {
  return fault!.calls.length > 1 ? fault!.calls[0][1] || null : null;
}

function largeClaim(method: Method, { wrong }: Evidence): Claim {
  const { rows, cols } = wrong[0].scene;
  return {
    text: `${method} is right on small terrains, but wrong on one of ${rows} rows and ${cols} columns.`,
    hint: 'Look for a fixed limit, or for two cells that are told apart by a number that they can share.',
    trials: wrong,
  };
}

function claimsOf(method: Method, evidence: Evidence, { unions }: Recording): Claim[] {
  if (method === 'elevationExtrema') return extremaClaims(evidence);
  if (method === 'floodedRegionsIn') return floodClaims(evidence);
  if (method === 'isFlooded') return truthClaims(evidence);
  return method === 'numOfIslands' ? islandClaims(evidence, unions) : numberClaims(method, evidence);
}
