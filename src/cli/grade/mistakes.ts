import { createHash } from 'node:crypto';
import type { Example, Finding, Report } from '../../check/report/types.js';

/** A finding in the one wording that it has for the whole class. A rubric gives each its deduction. */
export interface Mistake {
  id: string;
  methods: string[];
  wording: string;
  /** In a few words, beside a method's mark. */
  reason: string;
  isUnwritten?: boolean;
  /** Right, but too slow. */
  isSlow?: boolean;
  /** Wrong only on a terrain of one row or column. */
  isThin?: boolean;
  example?: Example;
}

const THIN = 'wrong only on a terrain of one row or column';

/** How often a symptom shows, and when a crash or a loop does, depend on the rest of the student's code. */
const COUNT = / in (\d[\d,]* of \d[\d,]* cases|every case)/;
const NO_ANSWER = / (crashes with \w+|never returns|overflows the stack|returns null)\b/;
const OCCASION = /( whenever |, but only when |, whatever it is asked).*(?=\.$)/;

function mistake(methods: string[], wording: string, rest: Omit<Mistake, 'id' | 'methods' | 'wording'>): Mistake {
  const hash = createHash('sha256').update(`${methods} ${wording}`).digest('hex');
  // The letter keeps a spreadsheet from reading the id as a number.
  return { id: `m${hash.slice(0, 7)}`, methods, wording, ...rest };
}

export const noCode = (methods: string[]): Mistake =>
  mistake(methods, 'There is no code for this assignment to run.', { reason: 'not run' });

/** Everything in a report that costs points. */
export function mistakesIn(report: Report, methods: string[]): Mistake[] {
  if (report.findings.some(({ kind }) => kind === 'compile'))
    return [mistake(methods, 'The code does not compile.', { reason: 'does not compile' })];
  const mistakes = methods.flatMap((method) => mistakesOf(method, report));
  return mistakes.filter(({ id }, at) => mistakes.findIndex((each) => each.id === id) === at);
}

function mistakesOf(method: string, { methods, unproven, findings }: Report): Mistake[] {
  if (unproven.includes(method)) {
    const reason = 'could not be tried, as it reads a flood that proves nothing';
    return [mistake([method], `${method} ${reason}.`, { reason })];
  }
  if (methods[method] === 'pass' || methods[method] === 'inherited') return [];
  const own = findings.filter((finding) => finding.method === method || finding.alsoFails.includes(method));
  if (own.some(({ kind }) => kind === 'stub'))
    return [mistake([method], `${method} is not written.`, { reason: 'not written', isUnwritten: true })];

  const slow = own.find(({ kind }) => kind === 'slow');
  const thin = own.find(({ scope }) => scope === 'thin');
  const wrong = own.filter(({ kind, scope }) => kind !== 'slow' && scope !== 'thin');
  if (wrong.length > 0)
    return wrong.map((each) => mistake([method], wordingOf(each), { reason: 'wrong', example: each.example }));
  if (!thin && slow) return [mistake([method], wordingOf(slow), { reason: 'right, but too slow', isSlow: true })];
  const reason = thin ? (slow ? `too slow, and ${THIN}` : THIN) : 'wrong';
  const rest = { reason, isSlow: Boolean(slow), isThin: Boolean(thin), example: thin?.example };
  return [mistake([method], `${method} is ${reason}.`, rest)];
}

/** A crash that comes with wrong answers is told last, whichever the student's code showed first. */
function wordingOf({ text }: Finding): string {
  const sentences = text.split(/(?<=\.) /).map((sentence) => sentence.replace(COUNT, ''));
  const stops = sentences.filter((sentence) => NO_ANSWER.test(sentence));
  const answers = sentences.filter((sentence) => !stops.includes(sentence));
  return [...answers, ...stops.map((sentence) => sentence.replace(OCCASION, '')).sort()].join(' ');
}

/** Each distinct mistake with those who made it, the commonest first. */
export function tally<Maker extends { mistakes: Mistake[] }>(all: Maker[]): { mistake: Mistake; makers: Maker[] }[] {
  const byId = new Map<string, { mistake: Mistake; makers: Maker[] }>();
  for (const maker of all) {
    for (const mistake of maker.mistakes) {
      if (!byId.has(mistake.id)) byId.set(mistake.id, { mistake, makers: [] });
      byId.get(mistake.id)!.makers.push(maker);
    }
  }
  return [...byId.values()].sort((a, b) => b.makers.length - a.makers.length);
}
