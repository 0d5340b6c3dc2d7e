import type { Trial } from '../trial.js';

export interface Words {
  text: string;
  hint?: string;
  /** Set where a method has two jobs, which can each be wrong. */
  job?: 'joining' | 'counting';
}

/** A sentence that is true of everything observed, and the wrong answers that it speaks of. */
export type Claim = Words & { trials: Trial[] };

/** A method's calls that gave an answer, and those among them that are wrong through its own fault. */
export interface Evidence {
  answered: Trial[];
  wrong: Trial[];
}

/** A way to answer, with the sentence for a solution that answers so. */
export type Likeness = [text: string, gives: (trial: Trial) => boolean, hint?: string];

/** The first likeness that gives every answer, right and wrong. */
export function firstLikeness({ answered, wrong }: Evidence, likenesses: Likeness[]): Claim[] | undefined {
  const found = likenesses.find(([, gives]) => wrong.every(gives) && answered.every(gives));
  return found && [{ text: found[0], hint: found[2], trials: wrong }];
}
