import { childOf, ERROR, nodesIn, readSyntax, type Node, type Syntax } from './syntax.js';

const FRAME = 'tides::Frame tidesFrame;';
const IS_STATEMENT = /Statement$|^Declaration$|^ForRangeLoop$/;
export const isLogic = ({ operator }: Node): boolean => operator === '&&' || operator === '||';
export const isConstant = ({ type }: Node): boolean => /^(True|False|Number)$/.test(type);

/**
 * Writes the student's code again with a call of probes.h before each statement, so that a fault has a line and an
 * endless loop can be stopped. Every line keeps its number.
 */
export class Steps {
  readonly syntax: Syntax;
  protected isInFunction = false;

  constructor(protected readonly source: string) {
    this.syntax = readSyntax(source);
  }

  write(): string {
    return this.rewrite({ ...this.syntax.root, from: 0, to: this.source.length });
  }

  protected lineOf = (node: Node): number => this.syntax.lineAt(node.from);
  protected step = (node: Node): string => `tides::step(${this.lineOf(node)})`;
  protected original = ({ from, to }: Node): string => this.source.slice(from, to);

  /** The node's own text, with each child's replaced. */
  protected spliced(node: Node, textOf: (child: Node, at: number) => string = (child) => this.rewrite(child)): string {
    let [text, done] = ['', node.from];
    node.children.forEach((child, at) => {
      text += this.source.slice(done, child.from) + textOf(child, at);
      done = child.to;
    });
    return text + this.source.slice(done, node.to);
  }

  protected rewrite(node: Node): string {
    if (node.type === 'FunctionDefinition' || node.type === 'LambdaExpression') return this.#function(node);
    if (!this.isInFunction) return this.spliced(node);
    const last = node.children.at(-1)!;
    switch (node.type) {
      case 'CompoundStatement':
      case 'CaseStatement':
        return this.spliced(node, (child) =>
          IS_STATEMENT.test(child.type) ? this.statement(child) : this.original(child),
        );
      case 'IfStatement':
      case 'LabeledStatement':
        return this.spliced(node, (child, at) => (at > 0 ? `{${this.statement(child)}}` : this.rewrite(child)));
      case 'WhileStatement':
      case 'DoStatement':
      case 'ForStatement':
      case 'ForRangeLoop':
        return this.loop(node, node.type === 'DoStatement' ? node.children[0] : last);
      case 'TryStatement':
        return `{tides::Trying tidesTrying;${this.spliced(node)}}`;
    }
    if (!isLogic(node) || this.lineOf(last) === this.syntax.lineAt(node.children[0].to)) return this.spliced(node);
    const pause = `(${this.step(last)},${node.operator === '&&'})${node.operator}`;
    return this.spliced(node, (child) => (child === last ? pause : '') + this.rewrite(child));
  }

  protected statement(node: Node): string {
    const hasOwnStep = /^(Compound|Case|While|Do)Statement$/.test(node.type);
    return (hasOwnStep ? '' : `${this.step(node)};`) + this.rewrite(node);
  }

  /** The expression that a loop tests, unless it is constant: the compiler must still see that such a loop never ends. */
  protected testOf(loop: Node): Node | undefined {
    const isBetweenSemicolons = ({ from, to }: Node): boolean =>
      /;\s*$/.test(this.syntax.textOf({ from: loop.from, to: from })) &&
      /^\s*;/.test(this.syntax.textOf({ from: to, to: loop.to }));
    const bracket = childOf(loop, loop.type === 'DoStatement' ? 'ParenthesizedExpression' : 'ConditionClause');
    const test =
      loop.type === 'ForStatement' ? loop.children.slice(0, -1).find(isBetweenSemicolons) : bracket?.children[0];
    return test && !isConstant(test) && test.type !== 'Declaration' ? test : undefined;
  }

  protected loop(node: Node, body: Node): string {
    const test = this.testOf(node);
    const head = (part: Node): string => {
      if (part === test) return `(${this.step(part)},${this.condition(part)})`;
      return test && part.children.includes(test) ? this.spliced(part, head) : this.loopHead(node, part);
    };
    const turn = test ? '' : `${this.step(node)};tides::Turn tidesTurn;`;
    return this.spliced(node, (part) => (part === body ? `{${this.loopBody(node, body, turn)}}` : head(part)));
  }

  protected condition(node: Node): string {
    return this.rewrite(node);
  }

  protected loopHead(_loop: Node, part: Node): string {
    return this.rewrite(part);
  }

  protected loopBody(_loop: Node, body: Node, turn: string): string {
    return turn + this.statement(body);
  }

  protected functionStart?(node: Node): string;

  #function(node: Node): string {
    const body = childOf(node, 'CompoundStatement');
    if (!body || /\bconstexpr\b/.test(this.source.slice(node.from, body.from))) return this.original(node);
    // A call put into code that was misread could change what it does. Such a function has no lines.
    const isMisread = [...nodesIn(node)].some(({ type }) => type === ERROR);
    const wasInFunction = this.isInFunction;
    this.isInFunction = true;
    const start = isMisread ? `${FRAME}tides::step(0);` : (this.functionStart?.(node) ?? FRAME);
    const text = `{${start}${(isMisread ? this.original(body) : this.rewrite(body)).slice(1)}`;
    this.isInFunction = wasInFunction;
    return this.spliced(node, (child) => (child === body ? text : this.original(child)));
  }
}
