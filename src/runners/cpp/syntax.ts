import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';

/** A node of Lezer's tree, less the punctuation and keywords. */
export interface Node {
  type: string;
  from: number;
  to: number;
  children: Node[];
  /** Of a binary, unary or assignment expression. */
  operator?: string;
}

export interface Syntax {
  root: Node;
  /** A node's text on one line, without comments. */
  textOf(node: Pick<Node, 'from' | 'to'>): string;
  lineAt(position: number): number;
}

export const ERROR = '⚠';

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const COMMENT_OR_TEXT = /\/\/(?:\\\r?\n|.)*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])+'/g;
const SYMBOL_BY_WORD: Record<string, string> = { and: '&& ', or: '||', not: '!  ' };

export function readSyntax(source: string): Syntax {
  const code = source.replace(COMMENT_OR_TEXT, (text) => (text[0] === '/' ? blank(text) : text));
  const masked = mask(code);
  const lineStarts = [...source.matchAll(/\n/g)].map(({ index }) => index);
  return {
    root: convert(parser.parse(masked).topNode, masked, 0, false),
    textOf: ({ from, to }) => code.slice(from, to).replace(/\s*[\r\n]\s*/g, ' '),
    lineAt: (position) => lineStarts.findLastIndex((start) => start < position) + 2,
  };
}

export function* nodesIn(node: Node): Generator<Node> {
  yield node;
  for (const child of node.children) yield* nodesIn(child);
}

export const childOf = (node: Node, type: string): Node | undefined => node.children.find((each) => each.type === type);

export const unbracketed = (node: Node): Node =>
  node.type === 'ParenthesizedExpression' ? unbracketed(node.children[0]) : node;

/** The braces of `GridLocation next{row, col};`, which the grammar takes for a function's body. */
const BRACED_VALUES = /(?<=[\w>&]\s+\w+\s*)(?<!\benum\b[^;{]*)\{((?:[^;{}]|\{[^;{}]*\})*)\}(?=\s*[;,])/g;

/** Text of the same length, without what the grammar cannot read, such as the tests, `and` and `grid[{row, col}]`. */
function mask(code: string): string {
  let text = code
    .replace(COMMENT_OR_TEXT, (quoted) => `"${blank(quoted.slice(2))}"`)
    .replace(/^\uFEFF|^[ \t]*#(?:\\\r?\n|.)*/gm, blank)
    .replace(/^( *)#.*/, blank)
    .replace(/\b(and|or|not)\b/g, (word) => SYMBOL_BY_WORD[word])
    .replace(/\[(\s*)\{([^{}]*)\}(\s*)\]/g, '[$1($2)$3]')
    .replace(BRACED_VALUES, (_, values: string) => (values.trim() ? `(${values})` : ` ${values} `));
  for (const { index, 0: head } of text.matchAll(/\b[A-Z]+_TEST\s*\([^{;]*\{/g)) {
    let end = index + head.length;
    for (let depth = 1; depth > 0 && end < text.length; end++)
      depth += Number(text[end] === '{') - Number(text[end] === '}');
    text = text.slice(0, index) + blank(text.slice(index, end)) + text.slice(end);
  }
  return text;
}

const IS_OPERATION = /^(Binary|Unary|Pointer|Cast|Conditional|Assignment)Expression$/;

function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (/^([A-Z]|⚠|this|nullptr|auto)/.test(child.name) && !child.name.endsWith('Op')) parts.push(child);
  return parts;
}

function convert(node: SyntaxNode, text: string, shift: number, isLocal: boolean): Node {
  const whole = (each: SyntaxNode): Node =>
    convert(each, text, shift, isLocal || (node.name === 'FunctionDefinition' && each.name === 'CompoundStatement'));
  const parts = partsOf(node);
  const plain = { type: node.name, from: node.from + shift, to: node.to + shift };
  if (IS_OPERATION.test(node.name))
    return regroup(tokensOf(node, text, shift, whole)) ?? { ...plain, type: ERROR, children: [] };

  // The grammar takes `Grid<bool> flooded(rows, cols)` for the declaration of a function.
  const list = node.name === 'FunctionDeclarator' && node.parent?.name === 'Declaration' && isLocal && parts[1];
  if (list && list.getChild('ParameterDeclaration')?.firstChild?.name === 'TypeIdentifier') {
    const call = `0+f${text.slice(list.from, list.to)};`;
    const found = parser.parse(call).resolve(3, 1).parent;
    if (found?.name === 'ArgumentList')
      return {
        ...plain,
        type: 'InitDeclarator',
        children: [whole(parts[0]), convert(found, call, list.from + shift - 3, true)],
      };
  }
  // A macro that the grammar skipped could be anything.
  return { ...plain, type: node.name === 'Macro' ? ERROR : node.name, children: parts.map(whole) };
}

// ---- The grammar gives some operators the wrong precedence: to it, `a < b && c > d` is `(a < b && c) > d`.

type Token = Node | { symbol: string; from: number; cast?: Node };

const LEVELS = [
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '/', '%'],
];
/** Assignments and `?` are at 0. */
const levelOf = (symbol: string): number => 1 + LEVELS.findIndex((symbols) => symbols.includes(symbol));

/** The operands and operators of an expression, from left to right. */
function tokensOf(node: SyntaxNode, text: string, shift: number, whole: (node: SyntaxNode) => Node): Token[] {
  if (!IS_OPERATION.test(node.name)) return [whole(node)];
  const parts = partsOf(node);
  if (node.name === 'CastExpression')
    return [
      { symbol: 'cast', from: node.from + shift, cast: whole(parts[0]) },
      ...parts.slice(1).flatMap((part) => tokensOf(part, text, shift, whole)),
    ];
  return parts.flatMap((part, at) => {
    const from = parts[at - 1]?.to ?? node.from;
    const symbol = text.slice(from, part.from).trim();
    return [...(symbol ? [{ symbol, from: from + shift }] : []), ...tokensOf(part, text, shift, whole)];
  });
}

/** Undefined if the tokens make no expression. */
function regroup(tokens: Token[]): Node | undefined {
  let isSound = true;
  const make = (type: string, from: number, children: Node[], operator?: string): Node => ({
    type,
    from,
    to: children.at(-1)!.to,
    children,
    operator,
  });

  function operand(): Node {
    const token = tokens.shift() ?? { type: ERROR, from: 0, to: 0, children: [] };
    if (!('symbol' in token)) return ((isSound &&= token.type !== ERROR), token);
    return token.cast
      ? make('CastExpression', token.from, [token.cast, operand()])
      : make('UnaryExpression', token.from, [operand()], token.symbol);
  }

  function expression(least: number): Node {
    let left = operand();
    for (
      let next = tokens.at(0);
      next && 'symbol' in next && next.symbol !== ':' && levelOf(next.symbol) >= least;
      next = tokens.at(0)
    ) {
      const [{ symbol }, level] = [next, levelOf(next.symbol)];
      tokens.shift();
      const right = expression(level && level + 1);
      left =
        symbol === '?'
          ? make('ConditionalExpression', left.from, [left, right, (tokens.shift(), expression(0))])
          : make(level ? 'BinaryExpression' : 'AssignmentExpression', left.from, [left, right], symbol);
    }
    return left;
  }

  const tree = expression(0);
  return isSound && tokens.length === 0 ? tree : undefined;
}
