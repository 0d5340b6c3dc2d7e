import { COSTS } from './costs.js';
import { distanceOf } from './distance.js';
import type { Clues, Edit, Editor, Inquiry, Lead, Plan, RecordedTrace } from './runner.js';

/** The bounds of the search for edits. TidesCheck.java is given the same. */
export const SEARCH = {
  mostEdits: 4,
  mostRuns: 400_000,
  /** How many first edits are followed up, when no one edit mends everything. */
  breadth: 4,
  /** With several edits there is more room for chance, so only the likelier kinds may start a repair. */
  mostCostOfPart: COSTS.clause,
};

/** An edit with how far from right it leaves each case. */
interface Scored {
  edit: Edit;
  distances: number[];
  total: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Looks for the few small edits after which a method gives every right answer, and traces a case of each. */
export async function inquireWith(editor: Editor, plan: Plan, { method, cases }: Inquiry): Promise<Clues> {
  const allEdits = editor.edits.toSorted((a, b) => a.cost - b.cost);
  const distanceAt = (answer: string, at: number): number => distanceOf(method, answer, plan.key[method][cases[at]]);
  const answersWith = async (edits: Edit[]): Promise<string[]> => (await editor.run([edits], cases))[0];
  const distancesWith = async (edits: Edit[]): Promise<number[]> => (await answersWith(edits)).map(distanceAt);
  const placesWhere = (test: (at: number) => boolean): number[] => [...cases.keys()].filter(test);
  let runs = 0;

  /** Tries each edit on more and more cases. After each round, `keep` chooses among them, and is told how many were tried. */
  async function sift(made: Edit[], edits: Edit[], order: number[], keep: (left: Scored[], done: number) => Scored[]) {
    let left = edits.map((edit): Scored => ({ edit, distances: [], total: 0 }));
    for (let done = 0; done < order.length && left.length > 0;) {
      const places = order.slice(done, (done = 2 * done + 1));
      if ((runs += left.length * places.length) > SEARCH.mostRuns) return [];
      const trials = left.map(({ edit }) => [...made, edit]);
      const answers = await editor.run(
        trials,
        places.map((at) => cases[at]),
      );
      left.forEach((each, trial) =>
        places.forEach((at, place) => (each.total += each.distances[at] = distanceAt(answers[trial][place], at))),
      );
      left = keep(left, done);
    }
    return left;
  }

  /** Every case once, by turns a failing one and any other, and of all sizes from the start. */
  function mixed(now: number[]): number[] {
    const failing = placesWhere((at) => now[at] > 0);
    const turns = cases.flatMap((_, at) => [failing[(at * 37) % failing.length], (at * 101) % cases.length]);
    return [...new Set([...turns, ...cases.keys()])];
  }

  const editsBeside = (made: Edit[]): Edit[] => allEdits.filter(({ site }) => made.every((each) => each.site !== site));

  /** The edits that leave nothing wrong, cheapest first. */
  async function finishing(made: Edit[]): Promise<Edit[]> {
    const kept = await sift(made, editsBeside(made), mixed(await distancesWith(made)), (left, done) => {
      const right = left.filter(({ total }) => total === 0);
      // By now the edits that are left mostly do the same thing, so a few from each line will do.
      const isAmongFirst = ({ edit }: Scored, at: number): boolean =>
        right.slice(0, at).filter((other) => other.edit.line === edit.line).length < 3;
      return done > 60 ? right.filter(isAmongFirst) : right;
    });
    return kept.map(({ edit }) => edit);
  }

  /** The edits that leave the least wrong, best first. */
  async function improving(made: Edit[]): Promise<Scored[]> {
    const now = await distancesWith(made);
    const order = mixed(now);
    const smallest = placesWhere((at) => now[at] > 0).slice(0, 100);
    const targets = order.filter((at) => smallest.includes(at)).slice(0, 7);
    const fit = editsBeside(made).filter(({ cost }) => cost <= SEARCH.mostCostOfPart);
    const kept = await sift(made, fit, [...new Set([...targets, ...order])], (left, done) => {
      if (done < 7) return left;
      const better = left.filter(({ distances }) => targets.some((at) => distances[at] < now[at]));
      return better.sort((a, b) => a.total - b.total || a.edit.cost - b.edit.cost).slice(0, 20 + 4000 / done);
    });
    return kept.filter(({ total }) => total < sum(now));
  }

  /** The shortest and cheapest set of edits that leaves nothing wrong, or none. */
  async function repairFrom(made: Edit[], best: Scored[]): Promise<Edit[]> {
    const unlike = best.filter(({ total }, at) => total !== best[at - 1]?.total);
    const repairs: Edit[][] = [];
    for (const { edit } of unlike.slice(0, made.length === 0 ? SEARCH.breadth : 1)) {
      const [last] = await finishing([...made, edit]);
      if (last) repairs.push([...made, edit, last]);
    }
    const costOf = (repair: Edit[]): number => sum(repair.map(({ cost }) => cost));
    if (repairs.length > 0) return repairs.sort((a, b) => costOf(a) - costOf(b))[0];
    if (best.length === 0 || made.length + 3 > SEARCH.mostEdits) return [];
    const more = [...made, best[0].edit];
    return repairFrom(more, await improving(more));
  }

  const written = await answersWith([]);
  const isWrong = (at: number): boolean => distanceAt(written[at], at) > 0;
  const leads: Lead[] = [];

  /** `alone` are the cases on which the lead's mistake is the only one at work. */
  async function addLead(alone: number[], edits: Edit[], isWhole: boolean): Promise<void> {
    const shown = alone.filter(isWrong);
    if (shown.length === 0) return;
    const caseAt = cases[shown[0]];
    leads.push({
      ...{ caseAt, isWhole, mended: edits.length > 0 ? shown.length : 0 },
      alone: alone.length < cases.length ? alone.map((at) => cases[at]) : undefined,
      edits: edits.map(({ line, cost, kind }) => ({ line, cost, kind })),
      trace: await traceOf(editor, edits[0], caseAt),
    });
  }

  if (!cases.some((_, at) => isWrong(at))) return { leads };
  const [only] = await finishing([]);
  const best = only ? [] : await improving([]);
  const repair = only ? [only] : await repairFrom([], best);
  runs = 0;
  for (const edit of repair) {
    const others = repair.filter((each) => each !== edit);
    const answers = await answersWith(others);
    const alone = placesWhere((at) => answers[at] === written[at]);
    if (alone.some(isWrong)) await addLead(alone, await finishing(others), true);
  }

  if (leads.length === 0) {
    // An edit that mends some cases and harms none ends one symptom. What it leaves is told by the way that it fails.
    const harmless = best.filter(({ distances }) => distances.every((far, at) => far === 0 || isWrong(at)));
    const ending = harmless.filter(({ total }) => total === harmless[0].total).map(({ edit }) => edit);
    const after = await answersWith(ending.slice(0, 1));
    await addLead(
      placesWhere((at) => distanceAt(after[at], at) === 0),
      ending,
      false,
    );
    const symptomAt = (at: number): string => /^!\S+ \d+/.exec(written[at])?.[0] ?? '';
    const left = placesWhere((at) => after[at] === written[at]);
    for (const symptom of [...new Set(left.filter(isWrong).map(symptomAt))].slice(0, 2)) {
      const alone = left.filter((at) => !isWrong(at) || symptomAt(at) === symptom);
      await addLead(alone, [], false);
    }
  }
  const counted = plan.cases.map(() => '');
  cases.forEach((caseAt, at) => (counted[caseAt] = written[at]));
  return { leads, counted };
}

async function traceOf(editor: Editor, edit: Edit | undefined, caseAt: number): Promise<RecordedTrace | undefined> {
  const trace = await editor.trace([], caseAt);
  const edited = trace && edit && (await editor.trace([edit], caseAt));
  if (!edited) return trace && { ...trace, parting: -1 };
  const differing = trace.steps.findIndex((step, at) => JSON.stringify(step) !== JSON.stringify(edited.steps[at]));
  return { ...trace, parting: Math.max((differing < 0 ? trace.steps.length : differing) - 1, 0) };
}
