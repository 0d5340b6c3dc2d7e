import type { COSTS } from '../../check/engine/costs.js';

/**
 * A small edit of one expression, which undoes a slip of the hand or mind. None knows anything of floods: each is made
 * of what the student wrote. Repairs.java applies these to the compiler's tree. The three patterns must match whole.
 */
export interface EditRule {
  /** The kind of the expression's parent, then "fraction" if a double may stand there, then "constant". Or "statement". */
  where: string;
  /** "its type:each part's type", parted by ";". A part that is a literal has "!" after its type. */
  types: string;
  /** Its text with no spaces, and with #1, #2… for its parts. */
  shape: string;
  /**
   * Java, in which #0 is the whole. Or "=>" and a term, which Term.java works out with no compiling. A hole, such as
   * {int}, gives an edit for each such thing that is in scope.
   */
  becomes: string;
  cost: keyof typeof COSTS;
  /** Names a slip that is often made in several places at once. */
  kind?: string;
}

type Pattern = Partial<Pick<EditRule, 'where' | 'types' | 'shape' | 'kind'>>;

const VALUE = '(?!statement).*';
const NUMBER = '(int|double|float|long|char)!?';
const NAME = '(?!true|false|null)[A-Za-z_]\\w*';
const CHAIN = '#1(&&|\\|\\|)#2';
const CONSTANT = '.* constant';

const exactly = (text: string): string => text.replace(/[^\w#]/g, '\\$&');
const not = (pattern: string): string => `(?!(${pattern})$).*`;

const rules = (pattern: Pattern, cost: EditRule['cost'], ...texts: string[]): EditRule[] =>
  texts.map((becomes) => ({ where: VALUE, types: '.*', shape: '.*', ...pattern, becomes, cost }));

/** From each of these operators to each other. */
function swaps(
  pattern: Pattern,
  operators: string[],
  costOf: (from: string, to: string) => EditRule['cost'],
): EditRule[] {
  return operators.flatMap((from) =>
    operators
      .filter((to) => to !== from)
      .flatMap((to) =>
        rules({ ...pattern, shape: exactly(`#1${from}#2`), kind: from + to }, costOf(from, to), `(#1)${to}(#2)`),
      ),
  );
}

function renamed(from: string, to: string, types = '.*'): EditRule[] {
  return rules({ shape: exactly(from), types }, 'common', to);
}

const sums = { types: `${NUMBER}:${NUMBER};${NUMBER}` };
const OPERATORS = [
  ...swaps({ types: `boolean:${NUMBER};${NUMBER}` }, ['<', '<=', '>', '>=', '==', '!='], (from, to) =>
    from[0] === to[0] ? 'usual' : from.length === to.length ? 'common' : 'fair',
  ),
  ...swaps({}, ['&&', '||'], () => 'common'),
  ...swaps(sums, ['+', '-'], () => 'common'),
  ...swaps(sums, ['*', '/', '%'], () => 'common'),
  ...rules({ ...sums, shape: '#1[*/%]#2' }, 'common', '(#1)+(#2)'),
  ...['-', '/', '%'].flatMap((sign) => rules({ ...sums, shape: `#1${sign}#2` }, 'common', `(#2)${sign}(#1)`)),
  ...rules({ ...sums, shape: '#1[-+*/%]#2' }, 'rare', '#1', '#2'),
  ...rules({ types: `${NUMBER}:${NUMBER};\\w+!`, shape: '#1[-+*/%]#2' }, 'usual', '#1'),
  ...rules({ types: `${NUMBER}:\\w+!;${NUMBER}`, shape: '#1[-+*/%]#2' }, 'usual', '#2'),
  ...renamed('#1==#2', 'java.util.Objects.equals(#1,#2)', 'boolean:[^;]*[A-Z].*'),
  ...renamed('#1!=#2', '!java.util.Objects.equals(#1,#2)', 'boolean:[^;]*[A-Z].*'),
  ...renamed('-#1', '#1'),
  ...rules({ shape: '#1\\+\\+' }, 'fair', '++#1'),
  ...rules({ shape: '\\+\\+#1' }, 'fair', '#1++'),
  ...rules({ types: '(.+):boolean;\\1!?;\\1!?', shape: '#1\\?#2:#3' }, 'rare', '#2', '#3'),
];

const CALLS = [
  ...rules({ types: '(.+):[^;]*;\\1!?(;.*)?', shape: '#1\\.\\w+\\(#2(,#3)?\\)' }, 'common', '#2'),
  ...rules({ types: '(.+):[^;]*;[^;]*;\\1!?', shape: '#1\\.\\w+\\(#2,#3\\)' }, 'common', '#3'),
  ...renamed('#1.min(#2,#3)', '#1.max(#2,#3)'),
  ...renamed('#1.max(#2,#3)', '#1.min(#2,#3)'),
  ...renamed('#1.peek()', '#1.pop()', '.*Stack.*'),
  ...renamed('#1.peek()', '#1.poll()', not('.*Stack.*')),
  ...renamed('#1.peekFirst()', '#1.pollFirst()'),
  ...renamed('#1.element()', '#1.remove()'),
  ...renamed('#1.get(#2)', '#1.remove(#2)', '.*List.*;int!'),
  ...renamed('#1.anyMatch(#2)', '#1.allMatch(#2)'),
  ...rules({ types: 'double\\[]:.*', shape: '[^{]*\\{#1,#2,?}' }, 'common', 'new double[]{#2,#1}'),
  ...rules({ where: '.* fraction.*', kind: 'rounding' }, 'usual', '{unrounded}'),
];

const counter = { where: 'statement', types: '(int|double):.*' };
const assignment = { where: 'statement', types: `int:int;int!?|double:double;${NUMBER}` };
const STATEMENTS = [
  ...rules({ ...counter, shape: '#1\\+\\+|\\+\\+#1' }, 'common', '#1--'),
  ...rules({ ...counter, shape: '#1--|--#1' }, 'common', '#1++'),
  ...rules({ ...counter, shape: '#1\\+\\+|\\+\\+#1' }, 'fair', '{assigned}++'),
  ...['=', '+=', '-='].flatMap((sign) => [
    ...rules({ ...assignment, shape: `#1(?!${exactly(sign)})[-+]?=#2` }, 'fair', `#1${sign}#2`),
    ...rules(
      { where: 'statement', types: '(int|double|boolean):.*', shape: exactly(`#1${sign}#2`) },
      'fair',
      `{assigned}${sign}#2`,
    ),
  ]),
];

const truth = { types: 'boolean:.*' };
const TRUTHS = [
  ...rules({ ...truth, where: '(?!statement|LOGICAL_COMPLEMENT).*', shape: not(CHAIN) }, 'common', '=>! @'),
  ...rules({ ...truth, where: '(?!statement|LOGICAL_COMPLEMENT).*', shape: CHAIN }, 'rare', '=>! @'),
  ...rules({ ...truth, shape: not(`${CHAIN}|true|false`) }, 'clause', '=>true', '=>false'),
  ...rules({ ...truth, shape: not('#1\\W+#2') }, 'fair', '=>${boolean}'),
  ...rules({ ...truth, shape: not(`${CHAIN}|!#1|#1\\[#2]`) }, 'clause', '=>{boolean cell}', '=>! {boolean cell}'),
  ...rules(
    { ...truth, where: 'IF|\\w*LOOP|RETURN|VARIABLE|ASSIGNMENT|CONDITIONAL_EXPRESSION' },
    'newTest',
    '=>and {test} @',
    '=>or {test} @',
  ),
];

const [whole, real, number] = ['int:.*', 'double:.*', '(int|double):.*'].map((types) => ({ types }));
const STARTS = ['Double.POSITIVE_INFINITY', 'Double.NEGATIVE_INFINITY'];
const NUMBERS = [
  ...rules({ shape: "'0'" }, 'common', "'1'"),
  ...rules({ shape: "'1'" }, 'common', "'0'"),
  ...rules({ shape: '#1\\.row' }, 'usual', '#1.col'),
  ...rules({ shape: '#1\\.col' }, 'usual', '#1.row'),
  ...rules({ ...real, where: CONSTANT, kind: 'start' }, 'usual', ...STARTS),
  ...rules({ ...whole, where: '(VARIABLE|ASSIGNMENT|NEW_ARRAY) fraction constant', kind: 'start' }, 'usual', ...STARTS),
  ...rules({ ...whole, where: '(VARIABLE|ASSIGNMENT|RETURN|METHOD_INVOCATION) fraction constant' }, 'fair', '{double}'),
  ...rules({ ...real, where: '(VARIABLE|ASSIGNMENT) fraction', shape: '-#1', kind: 'start' }, 'usual', ...STARTS),
  ...rules({ ...whole, where: '(VARIABLE|ASSIGNMENT) fraction', shape: '-#1', kind: 'start' }, 'usual', ...STARTS),
  ...rules(real, 'rare', '=>{double cell}'),
  ...rules(real, 'offByOne', '=>- =0 @'),
  ...rules({ ...real, shape: not(NAME) }, 'clause', '=>- @ ${double}'),
  ...rules({ ...whole, shape: '#1\\.length' }, 'usual', '=>{side}'),
  ...rules({ ...whole, shape: '#1\\.(row|col)' }, 'fair', '=>{measure}'),
  ...rules(whole, 'rare', '=>{measure}'),
  ...rules({ ...whole, shape: '-?[1-9]\\d*' }, 'common', '=>+ @ =1', '=>- @ =1'),
  ...rules({ ...whole, shape: '-?[1-9]\\d*' }, 'fair', '=>=-1', '=>=1', '=>=2', '=>=4', '=>=8'),
  ...rules({ ...whole, shape: '0' }, 'besideZero', '=>=-1', '=>=1'),
  ...rules({ ...whole, shape: '0' }, 'rare', '=>=2', '=>=4', '=>=8'),
  ...rules({ ...whole, shape: not('-?\\d+') }, 'offByOne', '=>+ @ =1', '=>- @ =1'),
  ...rules({ ...whole, where: 'RETURN.*' }, 'offByOne', '=>- =0 @'),
  ...rules({ ...number, where: CONSTANT }, 'usual', '=>=0'),
  ...rules(number, 'clause', '=>=0'),
  ...rules({ ...number, shape: NAME }, 'otherName', '=>${same}'),
  ...rules(number, 'rare', '=>${same}'),
];

const thing = '(?!int:|double:|boolean:|<|.*capture).*';
const THINGS = [
  ...rules({ types: thing, shape: `${NAME}|#1\\.\\w+` }, 'fair', '{same}'),
  ...rules({ types: '[\\w.]*GridLocation:.*', shape: not(`${NAME}|#1\\.\\w+`) }, 'fair', '{same}'),
  ...rules({ types: '[\\w.]*GridLocation:.*', where: '(?!statement|MEMBER_SELECT).*' }, 'rare', '{forest}.find(#0)'),
];

export const EDIT_RULES: EditRule[] = [...OPERATORS, ...CALLS, ...STATEMENTS, ...TRUTHS, ...NUMBERS, ...THINGS];
