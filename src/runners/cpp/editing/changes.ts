import { COSTS } from '../../../check/engine/costs.js';
import type { Edit } from '../../../check/engine/runner.js';
import { isLogic } from '../steps.js';
import { unbracketed, type Node } from '../syntax.js';
import { isComparison, type Copy, type Site } from './copy.js';
import { placesAt, testsAt, wholesAt, type Place } from './terms.js';
import { isNumber, type Memory, type Variable } from './variables.js';

/** What the host does at one site. With none of these, it only notes the value. */
export interface Action {
  isOn?(): boolean;
  number?(value: number): number;
  object?(address: number): number;
}

/** A small edit, each the undoing of a slip. None knows anything of floods: all are made of what the student wrote. */
export interface Change extends Edit {
  actions: [site: number, Action][];
}

type Operation = (a: number, b: number) => number | boolean;
const COMPARISONS: Record<string, Operation> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};
const SUMS: Record<string, Operation> = { '+': (a, b) => a + b, '-': (a, b) => a - b };
const PRODUCTS: Record<string, Operation> = {
  '*': (a, b) => a * b,
  '/': (a, b) => a / b || 0,
  '%': (a, b) => a % b || 0,
  '+': SUMS['+'],
};
const ALWAYS: Action = { isOn: () => true };
const IS_ROUNDING = /^(std::)?(int|long|float|l?round|floor|ceil|trunc|f?abs|static_cast<.*>)$/;

/** Every edit of the copy. `last` has the latest value at each site that has an action. */
export function changesOf(copy: Copy, memory: Memory, last: number[]): Change[] {
  const changes: Change[] = [];
  const textOf = copy.syntax.textOf;
  const siteOf = (node: Node, role = 'value'): Site | undefined =>
    copy.sites.find((site) => site.node === unbracketed(node) && site.role === role);
  /** A site that no run has reached is taken for a whole number. */
  const kindOf = (site: Site) => site.kind ?? site.variable?.kind ?? 'int';
  const numberSiteOf = (node: Node): Site | undefined => [siteOf(node)].find((site) => site && isNumber(kindOf(site)));
  const pairedNames = copy.pairs.map(({ first, second }) => [textOf(first), textOf(second)]);
  const places = (site: Site): Place[] => placesAt(site, pairedNames, memory);
  const tests = (site: Site): (() => boolean)[] => testsAt(site, places(site), memory);

  function add(
    site: Pick<Site, 'id' | 'line'>,
    cost: number,
    kind: string,
    action: Action,
    ...more: Change['actions']
  ): void {
    changes.push({ site: site.id, line: site.line, cost, kind, actions: [...more, [site.id, action]] });
  }

  /** Works the site's value out again from those of its two operands. */
  function recomputed(site: Site, operate: Operation): [Action, ...Change['actions']] | undefined {
    const [a, b] = site.node.children.map(numberSiteOf);
    return a && b && [{ number: () => Number(operate(last[a.id], last[b.id])) }, [a.id, {}], [b.id, {}]];
  }

  function editOperator(site: Site, operations: Record<string, Operation>, costOf: (other: string) => number): void {
    for (const [other, operate] of Object.entries(operations)) {
      const actions = other !== site.node.operator && recomputed(site, operate);
      if (actions) add(site, costOf(other), site.node.operator + other, ...actions);
    }
  }

  function editTruth(site: Site): void {
    const { operator = '' } = site.node;
    add(site, isLogic(site.node) ? COSTS.rare : COSTS.common, 'negation', { number: (value) => 1 - value });
    if (isComparison(site.node))
      editOperator(site, COMPARISONS, (other) =>
        other[0] === operator[0] ? COSTS.usual : other.length === operator.length ? COSTS.common : COSTS.fair,
      );
    if (!isLogic(site.node))
      for (const constant of [0, 1]) add(site, COSTS.clause, 'constant', { ...ALWAYS, number: () => constant });
    for (const test of site.isWhole ? tests(site) : []) {
      for (const decided of [0, 1]) {
        let isSkipped = false;
        add(site, COSTS.clause, 'clause', {
          isOn: () => (isSkipped = test()),
          number: (value) => (isSkipped ? decided : value),
        });
        // The test may be safe only after the student's, which keeps it on the grid.
        add(site, COSTS.clause, 'clause', { number: (value) => (value !== decided && test() ? decided : value) });
      }
    }
  }

  function editNumber(site: Site): void {
    const { node, variable } = site;
    const text = textOf(node);
    const literal = /^-?\s*[\d.]+$/.test(text) ? Number(text.replace(/\s/g, '')) : undefined;
    const set = (cost: number, kind: string, number: (value: number) => number): void =>
      add(site, cost, kind, { number });
    for (const other of site.visible)
      if (other !== variable && other.kind === kindOf(site))
        set(variable ? COSTS.fair - 0.2 : COSTS.rare, `variable ${text}`, () => memory.read(other));
    if (node.type === 'BinaryExpression' && node.operator! in { ...SUMS, ...PRODUCTS }) {
      editOperator(site, node.operator! in SUMS ? SUMS : PRODUCTS, () => COSTS.common);
      node.children.forEach((dropped, at) => {
        const actions = recomputed(site, (a, b) => (at ? a : b));
        if (actions)
          add(site, dropped.type === 'Number' ? COSTS.usual : COSTS.rare, `drop ${textOf(dropped)}`, ...actions);
      });
    }
    if (literal !== 0 && (literal !== undefined || node.operator === '-')) set(COSTS.common, 'sign', (value) => -value);
    if (literal !== 0) set(literal === undefined ? COSTS.clause : COSTS.usual, `number ${text}`, () => 0);
    if (kindOf(site) !== 'int') {
      for (const grid of site.visible.filter(({ kind }) => kind === 'numberGrid'))
        for (const place of places(site)) set(COSTS.rare, 'cell', () => place.in(grid));
      return;
    }
    for (const step of [1, -1]) {
      const cost = literal === undefined ? COSTS.offByOne : literal ? COSTS.common : COSTS.fair + 0.2;
      set(cost, literal === undefined ? `step ${step}` : `number ${text}`, (value) => value + step);
    }
    for (const other of literal === undefined ? [] : [-1, 1, 2, 4, 8])
      if (Math.abs(other - literal!) > 1) set(literal ? COSTS.fair : COSTS.rare, `number ${text}`, () => other);
    const isSide = /\.(numRows|numCols|size|width|height)\(\)$/.test(text);
    for (const { read, isSide: isOtherSide } of wholesAt(site, memory))
      set(
        isSide && isOtherSide ? COSTS.usual : node.type === 'FieldExpression' && !isOtherSide ? COSTS.fair : COSTS.rare,
        'measure',
        read,
      );
  }

  function editObject(site: Site): void {
    const variable = site.variable!;
    const isAlike = (other: Variable): boolean =>
      other.type === variable.type || (other.kind === variable.kind && other.kind !== 'other');
    for (const other of site.visible.filter((each) => each !== variable && isAlike(each))) {
      const object = (address: number): number => {
        const [own, found] = [memory.bindingOf(variable), memory.bindingOf(other)];
        return own.reader === found.reader ? found.address : address;
      };
      add(site, COSTS.fair, `variable ${variable.name}`, { object });
    }
  }

  for (const site of copy.sites) {
    if (site.role === 'choice') add(site, site.choice!.cost, site.choice!.kind, ALWAYS);
    if (site.role === 'truth') editTruth(site);
    if (site.role === 'object') editObject(site);
    // Mostly so that a missing test, which could go in many places, is pinned on none of them.
    if (site.role === 'turn') for (const isOn of tests(site)) add(site, COSTS.clause + 0.2, 'clause', { isOn });
    if (site.role === 'statement') {
      add(site, COSTS.removal, 'removal', ALWAYS);
      for (const isOn of tests(site)) add(site, COSTS.guard, 'guard', { isOn });
    }
    if (site.role !== 'value' || site.node.type === 'Probe') continue;
    if (kindOf(site) === 'bool' || /^(True|False)$/.test(site.node.type))
      add(site, COSTS.common, 'negation', { number: (value) => 1 - value });
    else if (isNumber(kindOf(site))) editNumber(site);
  }

  for (const { first, second, probe } of copy.pairs) {
    const [a, b] = [first, second].map(numberSiteOf);
    if (!a || !b || kindOf(a) !== 'int' || kindOf(b) !== 'int') continue;
    let held = 0;
    const takeSecond = (value: number): number => ((held = value), last[probe.id]);
    add(a, COSTS.common, 'swap', { number: takeSecond }, [probe.id, ALWAYS], [b.id, { number: () => held }]);
    for (const { row, col } of places(a)) add(a, COSTS.fair, 'place', { number: row }, [b.id, { number: col }]);
  }

  // ---- Slips in a declaration, which are mended wherever the variable is used.

  /** The site of what a cast or a rounding was given, if that has a fraction. */
  function exactOf(outer: Node): Site | undefined {
    const node = unbracketed(outer);
    const isCall = node.type === 'CallExpression' && IS_ROUNDING.test(textOf(node.children[0]));
    const inner = node.type === 'CastExpression' ? node.children[1] : isCall ? node.children[1].children[0] : undefined;
    return inner && (exactOf(inner) ?? [siteOf(inner)].find((site) => site && kindOf(site) === 'double'));
  }

  /** An `int` cannot hold the fraction, so the comparisons that use these sites are worked out here. */
  const comparing = (sites: Site[]): Change['actions'] =>
    copy.sites.flatMap((site) => {
      const isUser = isComparison(site.node) && site.node.children.some((side) => sites.includes(siteOf(side)!));
      const [action, ...operands] = (isUser && recomputed(site, COMPARISONS[site.node.operator!])) || [];
      return action ? [...operands, [site.id, action] as [number, Action]] : [];
    });

  for (const site of copy.sites) {
    const exact = site.role === 'value' && exactOf(site.node);
    if (exact)
      add(site, COSTS.usual, 'rounding', { number: () => last[exact.id] }, ...comparing([site]), [exact.id, {}]);
  }

  const passed = copy.calls.flatMap(({ name, values }) =>
    copy.functions
      .filter((each) => each.name === name)
      .flatMap(({ parameters }) =>
        values.flatMap((value, at) => parameters[at]?.map((each): [Variable, Node] => [each, value]) ?? []),
      ),
  );
  for (const variable of copy.variables) {
    const given = [...copy.givenTo, ...passed].filter(([each]) => each === variable).map(([, node]) => node);
    const uses = (role: string): Site[] =>
      copy.sites.filter((site) => site.variable === variable && site.role === role);
    const mend = (kind: string, actions: Change['actions']): number =>
      changes.push({ site: -1 - variable.id, line: variable.line, cost: COSTS.usual, kind, actions });
    const at = (sites: Site[], action: Action): Change['actions'] => sites.map(({ id }) => [id, action]);
    let held = 0;
    const [hold, giveHeld] = [(value: number): number => (held = value), (): number => held];

    const exact = given
      .map((node) => exactOf(node) ?? siteOf(node))
      .filter((site) => site !== undefined && kindOf(site) === 'double') as Site[];
    if ((variable.kind === 'int' || variable.kind === 'float') && exact.length > 0)
      mend('rounding', [
        ...comparing(uses('value')),
        ...at(exact, { number: hold }),
        ...at(uses('value'), { number: giveHeld }),
      ]);
    // A grid or a queue that is passed without `&`.
    const originals = given.flatMap((node) => siteOf(node, 'object') ?? []);
    if (variable.form === 'copied' && variable.kind !== 'cell' && originals.length === given.length && given.length > 0)
      mend('reference', [...at(originals, { object: hold }), ...at(uses('object'), { object: giveHeld })]);
  }
  return changes;
}
