import type { ReactElement } from 'react';
import type { Example, Finding, Report } from '../../../check/report/types.js';
import { countOf, withMinus } from '../../../formats/numbers.js';
import { futureWater } from './example-cells.js';
import { ExampleButtons } from './ExampleButtons.js';
import { Ground, Islands } from './ExampleFigures.js';
import { Panel } from './Panel.js';

const landIn = (water: number[]): number => water.filter((isWet) => !isWet).length;

/** How to get the answer by hand. */
const WORKING_BY_METHOD: Record<string, ((example: Example) => string) | undefined> = {
  elevationExtrema: ({ heights }) =>
    `The lowest cell is at ${withMinus(Math.min(...heights))}, and the highest is at ${withMinus(Math.max(...heights))}.`,
  floodedRegionsIn: ({ height, sourceRule }) =>
    `Water starts at each source${sourceRule === 'always' ? ', however high it is' : ' that is not above the water'}. From each flooded cell it spreads north, south, east and west, into cells whose height is at most ${withMinus(height)}.`,
  isFlooded: ({ water, cell }) => `The flood ${water[cell!] ? 'reaches' : 'does not reach'} the ringed cell.`,
  heightAboveWater: ({ heights, cell, height }) =>
    `The ringed cell is at ${withMinus(heights[cell!])}, and the water is at ${withMinus(height)}. The answer is negative for a cell below the water.`,
  totalVisibleLand: ({ water }) => `Of the ${countOf(water.length, 'cell')}, the flood leaves ${landIn(water)} dry.`,
  landLost: (example) =>
    `The flood leaves ${countOf(landIn(example.water), 'cell')} dry at ${withMinus(example.height)}, and ${landIn(futureWater(example))} at ${withMinus(example.future!)}. The answer is negative when land is gained.`,
  numOfIslands: () =>
    'Dry cells that touch at a side or at a corner are one island. Each island here has its own letter.',
};

/** A method that is still the starter's. There is no mistake to find, so it gets a worked example. */
export function NotStarted({ report, finding }: { report: Report; finding: Finding }): ReactElement {
  const { method, example, line, methodLine } = finding;
  return (
    <Panel
      label="Finding"
      report={report}
      notes={line === null ? [] : [{ line, note: 'Your code goes here', kind: 'quiet' }]}
      startLine={methodLine}
    >
      <h3>{method} is not started.</h3>
      {example && (
        <>
          <figure className="stack">
            <p>
              <span className="note">For example,</span> <code>{example.call}</code>{' '}
              <span className="note">should give</span> <strong>{example.right}</strong>
            </p>
            {example.islands ? <Islands {...example} /> : <Ground {...example} />}
            <figcaption>{WORKING_BY_METHOD[method]?.(example)}</figcaption>
          </figure>
          <ExampleButtons method={example.islands ? method : 'floodedRegionsIn'} example={example} />
        </>
      )}
    </Panel>
  );
}
