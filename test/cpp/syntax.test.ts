import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Copy } from '../../src/runners/cpp/editing/copy.js';
import { Steps } from '../../src/runners/cpp/steps.js';
import { nodesIn, readSyntax } from '../../src/runners/cpp/syntax.js';

/** The returned expression, with brackets round each operation. */
function bracketed(expression) {
  const { root, textOf } = readSyntax(`int f() { return ${expression}; }`);
  const write = (node) => {
    const [a, b, c] = node.children.map(write);
    if (node.type === 'BinaryExpression') return `(${a} ${node.operator} ${b})`;
    if (node.type === 'UnaryExpression') return `(${node.operator}${a})`;
    if (node.type === 'CastExpression') return `((${a}) ${b})`;
    return node.type === 'ConditionalExpression' ? `(${a} ? ${b} : ${c})` : textOf(node);
  };
  return write([...nodesIn(root)].find(({ type }) => type === 'ReturnStatement').children[0]);
}

test('operators group as they do in C++, which JavaScript follows', () => {
  const operand = fc.constantFrom('0', '1', '2', '7', '!3', '-5');
  const operator = fc.constantFrom('+', '-', '*', '<', '>', '<=', '==', '!=', '&&', '||', '&', '? 4 :');
  fc.assert(
    fc.property(operand, fc.array(fc.tuple(operator, operand), { maxLength: 6 }), (first, rest) => {
      const text = [first, ...rest.flat()].join(' ');
      expect(eval(bracketed(text))).toBe(eval(text));
    }),
  );
});

test.each([
  ['r < rows && c > 0', '((r < rows) && (c > 0))'],
  ['(int) a[0] <= b', '(((int) a[0]) <= b)'],
  ['not a and b or c', '(((!a) && b) || c)'],
  ['wet[{r, c}] == false', '(wet[{r, c}] == false)'],
])('%s is read as %s', (text, read) => expect(bracketed(text)).toBe(read));

test.each(['Sea sea{terrain, {}, {}};', 'GridLocation at{};', 'GridLocation at{r, c};', 'Grid<bool> wet(rows, cols);'])(
  '%s declares a variable',
  (text) =>
    expect(new Copy(`void f() { ${text} }`, new Set()).write()).toMatch(/^void f\(\) \{(?!.*::Call.*::Call).*Shown/),
);

test('every line keeps its number when the code is written again', () => {
  const source = `\uFEFF#include "grid.h"
int f(int a /* one\n two */, GridLocation b) {
  for (\n int i = 0;\n i < a;\n i++) // why
    if (a > 0 &&\r\n // not\r\n g(a,\n b.row) ||\n a) b\n.col++;
    else if (a) a\n +=\n 1;
  a ==\n 2;
  return marker;
}`;
  const lineOfMarker = (text) => text.split('\n').findIndex((line) => line.includes('marker'));
  for (const writer of [new Steps(source), new Copy(source, new Set())])
    expect(lineOfMarker(writer.write())).toBe(lineOfMarker(source));
});
