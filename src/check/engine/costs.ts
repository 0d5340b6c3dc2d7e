/**
 * What an edit costs: little where students often make the slip that it undoes. Where edits on distant lines would
 * each mend the code, a clearly cheaper one is taken for the mistake.
 */
export const COSTS = {
  /** `<` for `<=`, a rounding, `.row` for `.col`, a start value, the other side's length, a number taken off. */
  usual: 0.8,
  /** Another operator, a negation, two things swapped, `break` for `continue`, a literal that is one off. */
  common: 1.2,
  /** One variable for another. */
  otherName: 1.4,
  /** Another variable, constant or cell. */
  fair: 1.6,
  /** 1 or −1 for 0. */
  besideZero: 1.8,
  /** A variable in place of a whole expression. */
  rare: 2,
  /** One added to, or taken from, any whole number. */
  offByOne: 2.3,
  /** A test added to a condition, or a condition made constant. */
  clause: 2.5,
  /** A test that the student did not write. It could often go in several places. */
  newTest: 2.6,
  /** A statement taken out. */
  removal: 3,
  /** A statement put under a new test. */
  guard: 3.6,
};
