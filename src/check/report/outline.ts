import { parser } from '@lezer/java';

type Node = ReturnType<typeof parser.parse>['topNode'];

function* nodesIn(node: Node): Generator<Node> {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    yield child;
    yield* nodesIn(child);
  }
}

/** What a parser can tell of a Java file: where its methods are, and what they call and use. */
export class JavaOutline {
  readonly #source: string;
  readonly #nodes: Node[] = [];

  constructor(source: string) {
    this.#source = source.replace(/\r\n?/g, '\n');
    parser.parse(this.#source).iterate({ enter: ({ node }) => void this.#nodes.push(node) });
  }

  #textOf = (node?: Node | null): string => (node ? this.#source.slice(node.from, node.to).replace(/\s/g, '') : '');
  #lineOf = (node?: Node): number | null => (node ? this.#source.slice(0, node.from).split('\n').length : null);
  #nameOf = (node: Node): string => this.#textOf(node.getChild('Definition'));
  #all = (kind: string): Node[] => this.#nodes.filter(({ name }) => name === kind);
  #methods = (name: string): Node[] => this.#all('MethodDeclaration').filter((node) => this.#nameOf(node) === name);
  #fields = (): Node[] => this.#all('FieldDeclaration').flatMap((field) => field.getChildren('VariableDeclarator'));

  lineOfMethod(name: string): number | null {
    return this.#lineOf(this.#methods(name)[0]?.getChild('Definition') ?? undefined);
  }

  lineOfField(name: string): number | null {
    return this.#lineOf(this.#fields().find((node) => this.#nameOf(node) === name));
  }

  /** The first call whose text starts so, such as "System.out.". */
  lineOfCall(start: RegExp): number | null {
    return this.#lineOf(this.#all('MethodInvocation').find((call) => start.test(this.#textOf(call))));
  }

  /** The last of these methods to start at or before the line. */
  methodAt(line: number, names: string[]): string | undefined {
    const before = this.#all('MethodDeclaration').filter((node) => this.#lineOf(node)! <= line);
    return before.map(this.#nameOf).findLast((name) => names.includes(name));
  }

  /** If the method does nothing but return this value, the line on which it does. */
  lineOfBareReturn(name: string, value: string): number | null {
    const statements = this.#methods(name)[0]?.getChild('Block')?.getChildren('Statement') ?? [];
    return statements.length === 1 && this.#textOf(statements[0]) === `return${value};`
      ? this.#lineOf(statements[0])
      : null;
  }

  /** The method, and those of the file that it may call. It goes into none of `ends`. */
  reach(name: string, ends: string[] = []): Set<string> {
    const reached = new Set([name]);
    for (const caller of reached) {
      if (caller !== name && ends.includes(caller)) continue;
      for (const node of this.#methods(caller).flatMap((method) => [...nodesIn(method)])) {
        const isCall = node.name === 'MethodName' || (node.parent?.name === 'MethodReference' && !node.nextSibling);
        if (isCall && this.#methods(this.#textOf(node)).length > 0) reached.add(this.#textOf(node));
      }
    }
    return reached;
  }

  /** Whether the reader's own code uses a field that the writer's code may change. `methods` are the assignment's. */
  sharesField(reader: string, writer: string, methods: string[]): boolean {
    const usesIn = (name: string): Node[] =>
      [...this.reach(name, methods)]
        .filter((each) => each === name || !methods.includes(each))
        .flatMap((each) => this.#methods(each))
        .flatMap((method) => {
          const nodes = [...nodesIn(method)];
          const locals = new Set(nodes.filter((node) => node.name === 'Definition').map(this.#textOf));
          const isLocal = (node: Node): boolean => locals.has(this.#textOf(node)) && node.prevSibling?.name !== '.';
          return nodes.filter((node) => node.name === 'Identifier' && !isLocal(node));
        });
    const fields = new Set(this.#fields().map(this.#nameOf));
    const written = new Set(usesIn(writer).filter(mayBeChanged).map(this.#textOf));
    return usesIn(reader).some((node) => fields.has(this.#textOf(node)) && written.has(this.#textOf(node)));
  }
}

/** Whether the name, or an element of it, is assigned to, called on, passed on, returned or given another name. */
function mayBeChanged(name: Node): boolean {
  let node = name.prevSibling?.prevSibling?.name === 'this' ? name.parent! : name;
  const isWhole = node.parent!.name !== 'ArrayAccess';
  while (node.parent!.name === 'ArrayAccess' && !node.prevSibling) node = node.parent!;
  const user = node.parent!.name;
  if (user === 'UpdateExpression' || (user === 'AssignmentExpression' && !node.prevSibling)) return true;
  return isWhole && ['MethodInvocation', 'ReturnStatement', 'VariableDeclarator', 'ArgumentList'].includes(user);
}
