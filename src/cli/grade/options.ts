import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseTypedNumber } from '../../formats/numbers.js';
import { seedArgument } from '../arguments.js';
import { ASSIGNMENTS, type AssignmentId } from '../../core/assignments/list.js';
import type { Scheme } from './marks.js';

/** All that decides a grade. `grade` and the autograders take the same options, and so give the same grades. */
export interface Grading extends Pick<Scheme, 'weights' | 'slowCredit' | 'oneRowCredit'> {
  seed?: string;
  course?: AssignmentId;
}

const USUAL_CREDIT = 0.5;
const METHODS = [...new Set(ASSIGNMENTS.flatMap(({ methods }) => methods.map(({ name }) => name)))];

export function addGradingOptions(command: Command, course?: AssignmentId): Command {
  return command
    .option(
      '--seed <text>',
      'make the private cases from this text (default: a secret kept on this computer)',
      seedArgument,
    )
    .addOption(
      new Option('--weights <list>', 'the points for some methods, such as floodedRegionsIn=40,landLost=0')
        .argParser(weightsArgument)
        .default({}, "the assignment's own"),
    )
    .option('--slow-credit <share>', 'what a right but slow method earns, from 0 to 1', shareArgument, USUAL_CREDIT)
    .option(
      '--one-row-credit <share>',
      'what a method that fails only on one row or column earns',
      shareArgument,
      USUAL_CREDIT,
    )
    .addOption(
      new Option('--course <course>', `the class's assignment${course ? '' : ' (default: the one that most hand in)'}`)
        .choices(ASSIGNMENTS.map(({ id }) => id))
        .default(course),
    );
}

function weightsArgument(text: string, earlier: Scheme['weights']): Scheme['weights'] {
  const weights = { ...earlier };
  const tidy = text.trim().replace(/\s*[=:]\s*/g, '=');
  for (const item of tidy.split(/[,;\s]+(?=[a-z])/i)) {
    const [name, points = '', extra] = item.split('=');
    const method = METHODS.find((each) => each.toLowerCase() === name.toLowerCase());
    const weight = parseTypedNumber(points) ?? -1;
    if (!method || weight < 0 || extra !== undefined) {
      throw new InvalidArgumentError(
        `Expected METHOD=POINTS, such as floodedRegionsIn=40,landLost=0, not "${item}". The methods are ${METHODS.join(', ')}.`,
      );
    }
    weights[method] = weight;
  }
  return weights;
}

function shareArgument(text: string): number {
  const share = parseTypedNumber(text) ?? -1;
  if (share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError('Expected a number from 0 to 1, such as 0.5.');
}
