import { distanceOf } from './distance.js';
import type { Clues, Edit, Editor, Inquiry, Lead, Plan, RecordedTrace } from './runner.js';

/** The bounds of the search for edits. TidesCheck.java is given the same. */
export const SEARCH = {
  mostEdits: 4,
  mostRuns: 400_000,
  /** How many first edits are followed up, when no one edit mends everything. */
  breadth: 4,
  /** An edit that does not bring one of this many failing cases nearer to right is dropped at once. */
  targets: 15,
  /** The true mend of one mistake seldom harms a case, where an edit that only guesses the commonest answer does. */
  harmWeight: 4,
};

/** An edit, with how much further from right it leaves the cases so far: in all, and counting only those it harms. */
interface Scored {
  edit: Edit;
  change: number;
  harm: number;
  helps: boolean;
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
  async function sift(made: Edit[], now: number[], order: number[], keep: (left: Scored[], done: number) => Scored[]) {
    let left = allEdits
      .filter(({ site }) => made.every((each) => each.site !== site))
      .map((edit): Scored => ({ edit, change: 0, harm: 0, helps: false }));
    for (let done = 0; done < order.length && left.length > 0;) {
      const places = order.slice(done, (done = 2 * done + 1));
      if ((runs += left.length * places.length) > SEARCH.mostRuns) return [];
      const trials = left.map(({ edit }) => [...made, edit]);
      const asked = places.map((at) => cases[at]);
      (await editor.run(trials, asked)).forEach((answers, trial) => {
        const changes = places.map((at, place) => distanceAt(answers[place], at) - now[at]);
        left[trial].change += sum(changes);
        left[trial].harm += sum(changes.filter((change) => change > 0));
        left[trial].helps ||= changes.some((change) => change < 0);
      });
      left = keep(left, done);
    }
    return left;
  }

  /** Every case once: first so many small failing ones, then by turns a failing one and any other, of all sizes. */
  function mixed(now: number[], targets: number): number[] {
    const failing = placesWhere((at) => now[at] > 0);
    const turns = cases.flatMap((_, at) =>
      at < targets
        ? [failing[(at * 37) % Math.min(failing.length, 200)]]
        : [failing[(at * 37) % failing.length], (at * 101) % cases.length],
    );
    return [...new Set([...(failing.length > 0 ? turns : []), ...cases.keys()])];
  }

  /** The edits that leave nothing wrong, cheapest first. */
  async function finishing(made: Edit[]): Promise<Edit[]> {
    const allRight = cases.map(() => 0);
    const kept = await sift(made, allRight, mixed(await distancesWith(made), 0), (left, done) => {
      const right = left.filter(({ harm }) => harm === 0);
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
    const rankOf = ({ change, harm, edit }: Scored): number => change + SEARCH.harmWeight * harm + edit.cost / 10;
    const kept = await sift(made, now, mixed(now, SEARCH.targets), (left, done) => {
      if (done < SEARCH.targets) return left;
      const helping = left.filter(({ helps }) => helps);
      return helping.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, 20 + 4000 / done);
    });
    return kept.filter(({ change }) => change < 0);
  }

  /** The shortest and cheapest set of edits that leaves nothing wrong, or none. */
  async function repairFrom(made: Edit[], best: Scored[]): Promise<Edit[]> {
    const unlike = best.filter(({ change }, at) => change !== best[at - 1]?.change);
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
      ...{ caseAt, isWhole, mended: shown.length },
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
    const harmless = best.filter(({ harm }) => harm === 0);
    const likely = harmless.filter(({ change }) => change === harmless[0].change).map(({ edit }) => edit);
    const mended = await answersWith(likely.slice(0, 1));
    // An edit after which the answer never changes has switched the work off, and is right only by luck.
    const [ending, after] = new Set(mended).size > 1 ? [likely, mended] : [[], written];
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
