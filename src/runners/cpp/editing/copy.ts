import { COSTS } from '../../../check/engine/costs.js';
import { isConstant, isLogic } from '../steps.js';
import { nodesIn, unbracketed, type Node } from '../syntax.js';
import { Scopes } from './scopes.js';
import { isNumber, type Kind, type Variable } from './variables.js';

/** As many as `flags` in native/harness.cpp. */
const MOST_SITES = 4096;

/** A place in the copy at which the host can change what happens. See "Sites" in native/switches.h. */
export interface Site {
  id: number;
  /** A `choice` is between two texts. A `turn` is the start of a statement, from which its loop can `continue`. */
  role: 'value' | 'truth' | 'object' | 'statement' | 'turn' | 'choice';
  node: Node;
  line: number;
  visible: Variable[];
  /** What a run has shown a value to be. */
  kind?: Kind;
  /** The variable that the node names. */
  variable?: Variable;
  /** Of a truth: it is a whole condition. */
  isWhole?: boolean;
  choice?: { cost: number; kind: string };
}

/** Two values side by side, such as a row and a column. While `probe` is on, it gives the second before the first runs. */
export interface Pair {
  first: Node;
  second: Node;
  probe: Site;
}

const twins = (...pairs: string[]): Map<string, string> =>
  new Map(pairs.flatMap((pair) => [pair.split(' '), pair.split(' ').reverse()] as [string, string][]));
const OTHER_FIELD = twins('row col', 'r c', 'first second', 'x y', 'dr dc', 'dx dy');
const OTHER_OPERATOR = twins('++ --', '+= -=');
const IS_VALUE = /^(Number|True|False|(Field|Subscript|Call|Binary|Unary|Cast|Conditional)Expression)$/;
export const isComparison = ({ type, operator = '' }: Node): boolean =>
  type === 'BinaryExpression' && /^([<>]=?|[=!]=)$/.test(operator);

/** The copy of the student's code in which edits can be switched on. It is compiled once, for all of them. */
export class Copy extends Scopes {
  readonly sites: Site[] = [];
  readonly pairs: Pair[] = [];
  readonly calls: { name: string; values: Node[] }[] = [];
  /** What each variable is given, by its declaration or by an assignment. */
  readonly givenTo: [Variable, Node][] = [];
  /** The names that must stay constants, such as an array's size. */
  readonly #fixed = this.#fixedNames();
  readonly #probeByNode = new Map<Node, string>();
  #isInLoop = false;
  #loopStatements: Node[] = [];

  protected override rewrite(node: Node): string {
    if (
      /^(TemplateArgumentList|EnumSpecifier|SizeofExpression|StaticAssertDeclaration|FieldDeclaration|⚠)$/.test(
        node.type,
      )
    )
      return this.original(node);
    if (node.type === 'Declaration') return this.#relaxed(node);
    if (node.type === 'LambdaExpression') return this.#inLoop(false, () => super.rewrite(node));
    if (!this.#canEdit(node)) return super.rewrite(node);
    this.#notePairs(node);
    if (node.type === 'IfStatement') return this.#if(node);
    if (node.type === 'ExpressionStatement' && /^(std::)?c(out|err)\b/.test(this.original(node)))
      return this.original(node);
    if (node.type === 'ExpressionStatement') return this.spliced(node, (child) => this.#effect(child));
    if (node.type === 'AssignmentExpression' || node.type === 'UpdateExpression') return this.#effect(node);
    const text =
      isLogic(node) || isComparison(node) || node.operator === '!' ? this.#truth(node, true) : this.#value(node);
    const probe = this.#probeByNode.get(node);
    return probe ? `(${probe},${text})` : text;
  }

  protected override condition(node: Node): string {
    return this.#canEdit(node) ? this.#truth(node, true) : super.rewrite(node);
  }

  protected override initializer(variables: Variable[], node: Node): string {
    if (variables.length === 1) this.givenTo.push([variables[0], node]);
    return variables.some(({ name }) => this.#fixed.has(name)) ? this.original(node) : this.rewrite(node);
  }

  protected override statement(node: Node): string {
    if (!this.#canEdit(node)) return super.statement(node);
    const turn = this.#loopStatements.includes(node) ? `if(${this.#on(this.#site('turn', node))})continue;` : '';
    const isJump = /^(Break|Continue|Return)Statement$/.test(node.type);
    if (!isJump && (node.type !== 'ExpressionStatement' || node.children.length === 0))
      return turn + super.statement(node);
    const otherJump = node.type === 'ContinueStatement' ? 'break' : 'continue';
    const jump = isJump && this.#isInLoop ? `if(${this.#choice(node, COSTS.common, 'jump')})${otherJump};` : '';
    return `${turn}${this.step(node)};${jump}if(${this.#on(this.#site('statement', node))});else ${this.rewrite(node)}`;
  }

  protected override loopBody(loop: Node, body: Node, turn: string): string {
    const outer = this.#loopStatements;
    this.#loopStatements = body.type === 'CompoundStatement' ? body.children : [body];
    const text = this.#inLoop(true, () => super.loopBody(loop, body, turn));
    this.#loopStatements = outer;
    return text;
  }

  #inLoop(isInLoop: boolean, write: () => string): string {
    const outer = this.#isInLoop;
    this.#isInLoop = isInLoop;
    const text = write();
    this.#isInLoop = outer;
    return text;
  }

  #canEdit(node: Node): boolean {
    return !this.plainLines.has(this.lineOf(node)) && this.sites.length < MOST_SITES - 100;
  }

  #site(role: Site['role'], node: Node, more?: Partial<Site>): Site {
    // A wrapped expression is on the line of its operator's right side.
    const line = this.lineOf(node.type === 'BinaryExpression' ? node.children[1] : node);
    const site = { id: Math.min(this.sites.length, MOST_SITES - 1), role, node, line, visible: this.visible, ...more };
    this.sites.push(site);
    return site;
  }

  #on = ({ id }: Site): string => `tides::on(${id})`;
  #choice = (node: Node, cost: number, kind: string): string =>
    this.#on(this.#site('choice', node, { choice: { cost, kind } }));

  /** The node's text with `other` in place of one stretch of it. */
  #with(node: Node, from: number, to: number, other: string): string {
    return this.syntax.textOf({ from: node.from, to: from }) + other + this.syntax.textOf({ from: to, to: node.to });
  }

  /** A table of directions can be edited only if it is no `constexpr`. */
  #relaxed(node: Node): string {
    const text = super.rewrite(node);
    const isFixed = [...nodesIn(node)].some(
      (each) => each.type === 'Identifier' && this.#fixed.has(this.original(each)),
    );
    return isFixed && !/=\s*\{/.test(text) ? text : text.replace(/^((?:static\s+|inline\s+)*)constexpr\b/, '$1const');
  }

  #fixedNames(): Set<string> {
    const nodes = [...nodesIn(this.syntax.root)];
    const namesIn = (parts: Node[]): string[] => parts.flatMap((part) => this.syntax.textOf(part).match(/\w+/g) ?? []);
    const names = new Set(
      nodes.flatMap(({ type, children }) => {
        if (type === 'ArrayDeclarator') return namesIn(children.slice(1));
        if (type === 'CaseStatement') return namesIn(children.slice(0, 1));
        return type === 'TemplateArgumentList' || type === 'StaticAssertDeclaration' ? namesIn(children) : [];
      }),
    );
    // An array's size may also be a variable, which is no constant.
    const constants = nodes.filter(
      (node) => node.type === 'Declaration' && /\bconst(expr)?\b/.test(this.original(node)),
    );
    const fixed = new Set<string>();
    for (const { children } of constants.reverse().flatMap((node) => node.children)) {
      if (children.length < 2 || !names.has(this.original(children[0]))) continue;
      fixed.add(this.original(children[0]));
      for (const name of namesIn([children[1]])) names.add(name);
    }
    return fixed;
  }

  /** `else if` can become `if`. */
  #if(node: Node): string {
    const [clause, then, other] = node.children;
    const test = clause.children.length === 1 && clause.children[0].type !== 'Declaration';
    if (!test) return super.rewrite(node);
    const isChain = other?.type === 'IfStatement';
    const taken = `tidesTaken${node.from}`;
    const text = this.spliced(node, (child) => {
      if (child === clause) return this.spliced(clause, (condition) => this.condition(condition));
      const outer = this.visible;
      const start = !isChain
        ? '{'
        : child === then
          ? `{${taken}=true;`
          : `;if(!${taken}||${this.#choice(other, COSTS.common, 'else')}){`;
      const written = `${start}${this.statement(child)}}`;
      this.visible = outer;
      return written;
    });
    return isChain ? `{bool ${taken}=false;${text}}` : text;
  }

  #truth(outer: Node, isWhole: boolean): string {
    const node = unbracketed(outer);
    if (node !== outer) return this.spliced(outer, (inner) => this.#truth(inner, isWhole));
    if (isConstant(node) || !this.#canEdit(node)) return this.#canEdit(node) ? this.#value(node) : super.rewrite(node);
    const site = this.#site('truth', node, { isWhole });
    const [left, right] = node.children;
    let text: string;
    if (isLogic(node)) {
      const logic = this.#site('choice', node, { choice: { cost: COSTS.common, kind: 'logic' } });
      const lineBreaks = this.source.slice(left.to, right.from).replace(/[^\n]/g, '');
      const step = lineBreaks && `${this.step(right)},`;
      text = `tides::decides(${logic.id},${node.operator === '||'},${this.#truth(left, false)})?tides::decided:${lineBreaks}(${step}${this.#truth(right, false)})`;
    } else if (node.operator === '!') text = this.spliced(node, (inner) => this.#truth(inner, false));
    else text = isComparison(node) ? this.spliced(node) : (this.#notePairs(node), this.#inner(node));
    return ` tides::truth(${site.id},${this.#on(site)}||bool(${text}))`;
  }

  #value(node: Node): string {
    const variable = this.variableOf(node);
    if (variable) {
      if (variable.type.endsWith('[]')) return this.original(node);
      const isPlain = isNumber(variable.kind) || variable.kind === 'bool';
      const text = isPlain ? this.original(node) : this.#object(node, variable);
      return isPlain || variable.type === 'auto'
        ? ` tides::value(${this.#site('value', node, { variable }).id},${text})`
        : text;
    }
    if (!IS_VALUE.test(node.type) || /^[&*]$/.test(node.type === 'UnaryExpression' ? node.operator! : ''))
      return this.#inner(node);
    const isLiteral = node.operator === '-' && node.children.length === 1 && node.children[0].type === 'Number';
    // Clang checks an index one past an array's end only where the item is read.
    const read =
      node.type === 'SubscriptExpression' && /^(int|double)\[\]$/.test(this.variableOf(node.children[0])?.type ?? '')
        ? '+'
        : '';
    return ` tides::value(${this.#site('value', node).id},${read}${isLiteral ? this.original(node) : this.#inner(node)})`;
  }

  #object(node: Node, variable: Variable): string {
    return ` tides::which(${this.#site('object', node, { variable }).id},${this.original(node)})`;
  }

  /** Arrays have no size that `tides::which` could rely on, so each other one is written out. */
  #array(node: Node, variable: Variable): string {
    const others = this.visible.filter((each) => each !== variable && each.type === variable.type);
    const choices = others.map(({ name }) => `${this.#choice(node, COSTS.fair, `variable ${variable.name}`)}?${name}:`);
    return `(${choices.join('')}${this.original(node)})`;
  }

  /** Something that is written to, or called, or indexed: it has sites only inside it. */
  #inner(node: Node): string {
    const [first, second] = node.children;
    const variable = this.variableOf(node);
    if (variable) return variable.type.endsWith('[]') ? this.#array(node, variable) : this.#object(node, variable);
    switch (node.type) {
      case 'FieldExpression': {
        const other = OTHER_FIELD.get(this.original(second));
        const text = this.spliced(node, (child) => (child === first ? this.#inner(first) : this.original(child)));
        return other
          ? `(${this.#choice(node, COSTS.usual, 'part')}?${this.#with(node, second.from, second.to, other)}:${text})`
          : text;
      }
      case 'SubscriptExpression':
        return this.spliced(node, (child) => (child === first ? this.#inner(first) : this.#index(child)));
      case 'CallExpression':
        return this.#call(node);
      case 'ConditionalExpression':
        return this.spliced(node, (child) => (child === first ? this.condition(child) : this.rewrite(child)));
      case 'CastExpression':
        return this.spliced(node, (child) => (child === first ? this.original(child) : this.rewrite(child)));
      case 'UnaryExpression':
        return this.spliced(node, (child) => (node.operator === '&' ? this.#inner(child) : this.rewrite(child)));
      default:
        return super.rewrite(node);
    }
  }

  /** The grammar was shown `grid[{row, col}]` as `grid[(row, col)]`. */
  #index(node: Node): string {
    if (this.source[node.from] !== '{') return this.rewrite(node);
    const [inner] = node.children;
    return this.rewrite({
      ...node,
      type: 'InitializerList',
      children: inner.type === 'CommaExpression' ? inner.children : [inner],
    });
  }

  #call(node: Node): string {
    const [callee, list] = node.children;
    this.calls.push({ name: this.original(callee), values: list.children });
    const [owner, method] = callee.type === 'FieldExpression' ? callee.children : [];
    const text = this.spliced(node, (child) =>
      child === list
        ? this.rewrite(list)
        : this.spliced(callee, (part) => (part === owner ? this.#inner(part) : this.original(part))),
    );
    const taking =
      method &&
      this.original(method) === 'peek' &&
      (/Stack/.test(this.variableOf(owner)?.type ?? '') ? 'pop' : 'dequeue');
    return taking
      ? `(${this.#choice(node, COSTS.common, 'call')}?${this.#with(node, method.from, method.to, taking)}:${text})`
      : text;
  }

  /** An expression that is there for what it does. */
  #effect(node: Node): string {
    const [target, given] = node.children;
    this.#notePairs(node);
    if (node.operator === '==')
      return `(${this.#choice(node, COSTS.usual, '===')}?void(${this.#with(node, target.to, given.from, '=')}):void(${this.original(node)}))`;
    if (node.type !== 'AssignmentExpression' && node.type !== 'UpdateExpression') return this.#inner(node);
    const variable = this.variableOf(target);
    if (variable && given) this.givenTo.push([variable, given]);
    this.#notePairs(target);
    const text = this.spliced(node, (child) => (child === target ? this.#inner(child) : this.rewrite(child)));
    const operator = node.operator ?? /^(\+\+|--)|(\+\+|--)$/.exec(this.original(node))![0];
    const other = OTHER_OPERATOR.get(operator);
    if (!other || (given && !isNumber(variable?.kind) && target.type !== 'FieldExpression')) return text;
    const at = given ? this.source.indexOf(operator, target.to) : target.from > node.from ? node.from : node.to - 2;
    return `(${this.#choice(node, COSTS.common, operator + other)}?${this.#with(node, at, at + 2, other)}:(${text}))`;
  }

  #notePairs(node: Node): void {
    const { type, children } = node;
    const isGridCell = type === 'SubscriptExpression' && children[0].type === type;
    const isList = type === 'ArgumentList' || (type === 'InitializerList' && children.length === 2);
    const values = isGridCell ? [children[0].children[1], children[1]] : isList ? children : [];
    const mayBeWhole = (each: Node): boolean => {
      const variable = this.variableOf(each);
      if (variable) return variable.kind === 'int' || variable.type === 'auto';
      return IS_VALUE.test(each.type) && !/\+\+|--|dequeue|pop|remove|[{"]|true|false/.test(this.original(each));
    };
    values.slice(1).forEach((second, at) => {
      const first = values[at];
      if (!mayBeWhole(first) || !mayBeWhole(second) || this.#probeByNode.has(first)) return;
      const probe = this.#site('value', { ...second, type: 'Probe' });
      this.pairs.push({ first, second, probe });
      this.#probeByNode.set(
        first,
        `${this.#on(probe)}?void(tides::value(${probe.id},${this.syntax.textOf(second)})):void()`,
      );
    });
  }
}
