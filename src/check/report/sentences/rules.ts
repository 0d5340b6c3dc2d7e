import { stepFrom } from '../../../core/grid.js';
import type { Trial } from '../trial.js';

/** Two neighbours: a move of the water, or two cells of land that touch. */
export interface Link {
  trial: Trial;
  from: number;
  to: number;
  /** Its place in the list of directions. */
  way: number;
}

export const linksFrom = (trial: Trial, from: number, directions: number[]): Link[] =>
  directions.flatMap((direction, way) => {
    const to = stepFrom(trial.scene, from, direction);
    return to === undefined ? [] : [{ trial, from, to, way }];
  });

export type LinkTest = [words: string, holds: (link: Link) => boolean];

/** Links that are never made: those in some direction that meet up to two more conditions. */
export interface Rule {
  way: string;
  conditions: string[];
  holds: (link: Link) => boolean;
  /** Those in which such a link was missed. */
  trials: Trial[];
}

const MOST_RULES = 3;
/** A rule that speaks of fewer of the missing links than this share may be an accident. */
const LEAST_SHARE = 0.15;
const MOST_LINKS = 1500;

/**
 * The few rules that cover all the links that were missed, simplest first, if there are such.
 * `isPossible` says whether all that the student's code did could be done without some links.
 */
export function findRules(
  missed: Link[],
  ways: LinkTest[],
  conditions: LinkTest[],
  isPossible: (isBanned: (link: Link) => boolean) => boolean,
): Rule[] | undefined {
  const stride = Math.ceil(missed.length / MOST_LINKS);
  const tests = [...ways, ...conditions];
  const sample = missed.filter((_, at) => at % stride === 0).map((link) => tests.map(([, holds]) => holds(link)));
  const places = conditions.map((_, at) => ways.length + at);
  const sets = [
    [],
    ...places.map((a) => [a]),
    ...places.flatMap((a) => places.filter((b) => b > a).map((b) => [a, b])),
  ];
  const candidates = sets.flatMap((set) => ways.map((_, way) => [way, ...set]));

  const rules: Rule[] = [];
  let left = sample;
  while (left.length > 0 && rules.length < MOST_RULES) {
    const covers = (parts: number[], facts: boolean[]): boolean => parts.every((part) => facts[part]);
    const holdsFor = (parts: number[]) => (link: Link) => parts.every((part) => tests[part][1](link));
    const best = candidates
      .map((parts) => ({ parts, count: left.reduce((sum, facts) => sum + Number(covers(parts, facts)), 0) }))
      .filter(({ count }) => count === left.length || count >= LEAST_SHARE * sample.length)
      .sort((a, b) => b.count - a.count)
      .find(({ parts }) => isPossible((link) => holdsFor(parts)(link) || rules.some(({ holds }) => holds(link))));
    if (!best) break;
    const [way, ...words] = best.parts.map((part) => tests[part][0]);
    const holds = holdsFor(best.parts);
    rules.push({ way, conditions: words, holds, trials: trialsIn(missed.filter(holds)) });
    left = left.filter((facts) => !covers(best.parts, facts));
  }
  return missed.every((link) => rules.some(({ holds }) => holds(link))) ? rules : undefined;
}

export const trialsIn = (places: { trial: Trial }[]): Trial[] => [...new Set(places.map(({ trial }) => trial))];

/** Words that may be empty, as one sentence. */
export const sentence = (...words: string[]): string => `${words.filter(Boolean).join(' ')}.`;
