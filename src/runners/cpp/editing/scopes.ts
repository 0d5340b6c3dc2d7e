import { Steps } from '../steps.js';
import { childOf, nodesIn, type Node } from '../syntax.js';
import { kindOfType, type Variable } from './variables.js';

const IS_DECLARATOR = /Declarator$|^(Field)?Identifier$/;
const IS_SCOPE =
  /^(CompoundStatement|ForStatement|ForRangeLoop|IfStatement|WhileStatement|FunctionDefinition|LambdaExpression|FieldDeclarationList)$/;

export interface Declared {
  name: string;
  parameters: Variable[][];
}

/** Also tells the host of each call and each variable, and knows which variables are in scope. */
export class Scopes extends Steps {
  readonly variables: Variable[] = [];
  readonly functions: Declared[] = [];
  protected visible: Variable[] = [];
  #lambdaName = 'lambda';
  /** The variables of each loop's head, which are shown to the host at the start of its body. */
  readonly #shownByLoop = new Map<Node, Variable[]>();

  /** `plainLines` get nothing but their steps. */
  constructor(
    source: string,
    protected readonly plainLines: Set<number>,
  ) {
    super(source);
  }

  protected variableOf(node: Node): Variable | undefined {
    const name = node.type === 'Identifier' && this.syntax.textOf(node);
    return this.visible.findLast((each) => each.name === name);
  }

  protected override rewrite(node: Node): string {
    const outer = this.visible;
    if (node.type === 'FieldDeclarationList') for (const field of node.children) this.#declareAll(field, 'unshown');
    if (node.type === 'Declaration') return this.#declaration(node);
    const text = super.rewrite(node);
    // A namespace's names go on being used after it.
    if (IS_SCOPE.test(node.type) && (this.isInFunction || node.type !== 'CompoundStatement')) this.visible = outer;
    return text;
  }

  /** What a variable starts as. */
  protected initializer(_variables: Variable[], node: Node): string {
    return this.rewrite(node);
  }

  protected override functionStart(node: Node): string {
    const declarator = [...nodesIn(node)].find(({ type }) => type.endsWith('FunctionDeclarator'));
    const isLambda = node.type === 'LambdaExpression';
    const list = (isLambda ? childOf(node, 'AbstractFunctionDeclarator') : declarator)?.children.at(isLambda ? 0 : 1);
    const parameters = (list?.children ?? []).map((each) =>
      this.#declareAll(
        { ...each, children: each.children.slice(0, 2) },
        /[&*]/.test(this.syntax.textOf(each)) ? 'plain' : 'copied',
      ),
    );
    const name = isLambda || !declarator ? this.#lambdaName : this.syntax.textOf(declarator.children[0]);
    return `tides::Call tidesCall(${this.functions.push({ name, parameters }) - 1});${this.#show(parameters.flat())}`;
  }

  /** `for (int i = 0; ...)` becomes `{int i = 0; for (; ...)}`, so that `i` is alive for the host from the start. */
  protected override loop(node: Node, body: Node): string {
    const [first, ...rest] = node.children;
    if (node.type !== 'ForStatement' || first.type !== 'Declaration') return super.loop(node, body);
    const lineBreaks = this.source.slice(node.from, first.from).replace(/[^\n]/g, '');
    return `{${lineBreaks}${this.#declaration(first)}for(;${super.loop({ ...node, from: first.to - 1, children: rest }, body).slice(1)}}`;
  }

  protected override loopHead(loop: Node, part: Node): string {
    if (loop.type !== 'ForRangeLoop') return this.rewrite(part);
    if (part !== loop.children.at(-2)) return this.original(part);
    const range = this.rewrite(part);
    this.#shownByLoop.set(loop, this.#declareAll({ ...loop, children: loop.children.slice(0, -2) }, 'plain'));
    return range;
  }

  protected override loopBody(loop: Node, body: Node, turn: string): string {
    return this.#show(this.#shownByLoop.get(loop) ?? []) + super.loopBody(loop, body, turn);
  }

  #declaration(node: Node): string {
    const declared: Variable[] = [];
    const isStatement = this.original(node).endsWith(';');
    const text = this.spliced(node, (child) => {
      if (!IS_DECLARATOR.test(child.type)) return this.original(child);
      const outer = this.visible;
      const variables = this.#declareAll(
        { ...node, children: [node.children[0], child] },
        isStatement ? 'plain' : 'unshown',
      );
      const inner = this.visible;
      declared.push(...variables);
      if (child.type !== 'InitDeclarator') return this.original(child);
      [this.visible, this.#lambdaName] = [outer, variables[0]?.name ?? 'lambda'];
      const written = this.spliced(child, (part, at) =>
        at > 0 ? this.initializer(variables, part) : this.original(part),
      );
      [this.visible, this.#lambdaName] = [inner, 'lambda'];
      return written;
    });
    return text + this.#show(declared);
  }

  /** The node's children are a type and its declarators. */
  #declareAll(node: Node, form: Variable['form']): Variable[] {
    const [typeNode, ...declarators] = node.children;
    const variables = declarators
      .filter(({ type }) => IS_DECLARATOR.test(type))
      .flatMap((declarator) => {
        const head = declarator.type === 'InitDeclarator' ? declarator.children[0] : declarator;
        const nodes = [...nodesIn(head)];
        const has = (type: string): boolean => nodes.some((each) => each.type === type);
        if (has('FunctionDeclarator') || has('ScopedIdentifier')) return [];
        const names = nodes.filter(({ type }) => /^(Field)?Identifier$/.test(type));
        const isArray = has('ArrayDeclarator') || has('PointerDeclarator');
        const type = this.syntax.textOf(typeNode).replace(/\s/g, '') + (isArray ? '[]' : '');
        const isConst = /\bconst(expr)?\b/.test(this.syntax.textOf({ from: node.from, to: head.from }));
        return names.slice(0, has('StructuredBindingDeclarator') ? undefined : 1).map((name) => {
          const line = this.lineOf(name);
          const variable: Variable = {
            ...{
              id: this.variables.length,
              name: this.syntax.textOf(name),
              line,
              type,
              kind: kindOfType(type),
              isConst,
            },
            form: this.plainLines.has(line) ? 'unshown' : isArray && form !== 'unshown' ? 'array' : form,
          };
          this.variables.push(variable);
          return variable;
        });
      });
    this.visible = [...this.visible.filter(({ name }) => variables.every((each) => each.name !== name)), ...variables];
    return variables;
  }

  #show(variables: Variable[]): string {
    const shown = variables.filter(({ form }) => form !== 'unshown');
    return shown.map(({ id, name }) => `tides::Shown tidesShown${id}(${id},${name});`).join('');
  }
}
