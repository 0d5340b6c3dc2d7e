import type { ReactElement } from 'react';
import type { Example } from '../../../check/report/types.js';
import { withMinus } from '../../../formats/numbers.js';
import { FigureKey, GridFigure, type FigureCell } from '../../../map/figure/GridFigure.js';
import { OutputDifference } from '../../../ui/verdict/OutputDifference.js';
import { cellsOf, futureWater, groupCell } from './example-cells.js';

/** The student's result beside the right one, on the terrain that shows a finding. */
export function ExampleFigures({ example }: { example: Example }): ReactElement {
  if (example.output) return <OutputDifference {...example.output} />;
  const Figures = example.holes ? Holes : example.flood ? Floods : example.islands ? Islands : Ground;
  return (
    <figure className="stack">
      <p>
        <code>{example.call}</code>
        {example.isFault ? (
          `: ${example.caption}`
        ) : (
          <>
            {' '}
            <span className="note">gives</span> <strong>{example.yours}</strong>
            <span className="note">, and should give</span> <strong>{example.right}</strong>
          </>
        )}
      </p>
      <Figures {...example} />
      {(example.flood ?? example.islands?.pair) && <figcaption>{example.caption}</figcaption>}
    </figure>
  );
}

function Holes(example: Example): ReactElement {
  const { regions } = example.holes!;
  const cellOf = (cell: number): FigureCell => (regions[cell] ? groupCell(regions[cell]) : { text: '', look: 'solid' });
  return (
    <div className="figures">
      <GridFigure title="grid.txt" size={example} cellOf={cellsOf(example)} />
      <GridFigure title="Its holes" size={example} cellOf={cellOf} />
    </div>
  );
}

function Floods(example: Example): ReactElement {
  const { yours, missed, extra, parting } = example.flood!;
  const marks = { missed, extra, ringed: [parting.cell] };
  return (
    <>
      <div className="figures">
        <GridFigure title="Your flood" size={example} cellOf={cellsOf(example, yours)} {...marks} />
        <GridFigure title="The right flood" size={example} cellOf={cellsOf(example, example.water)} />
      </div>
      <FigureKey
        source="Source"
        missed={missed.length > 0 && 'Should be flooded'}
        extra={extra.length > 0 && 'Should be dry'}
        ringed="The first difference"
      />
    </>
  );
}

export function Islands(example: Example): ReactElement {
  const { water, right, yours, pair } = example.islands!;
  const isOwnFlood = water.some((isWet, cell) => isWet !== example.water[cell]);
  const lettered = (groupByCell: number[]) => (cell: number) => groupCell(groupByCell[cell], water[cell] === 1);
  return (
    <>
      <div className="figures">
        <GridFigure title={isOwnFlood ? 'Your flood' : 'Heights'} size={example} cellOf={cellsOf(example, water)} />
        {yours && <GridFigure title="Your unions" size={example} cellOf={lettered(yours)} ringed={pair?.cells} />}
        <GridFigure title="The islands" size={example} cellOf={lettered(right)} />
      </div>
      <FigureKey source="Source" ringed={pair && (pair.fault === 'never joined' ? 'Never joined' : 'Wrongly joined')} />
      {isOwnFlood && (
        <p className="note">
          This is not the right flood. The islands are those of the flood that your method was given.
        </p>
      )}
    </>
  );
}

const floodTitle = (height: number): string => `The right flood at ${withMinus(height)}`;

export function Ground(example: Example): ReactElement {
  const { call, height, future, cell } = example;
  const water = /^(elevationExtrema|heightAboveWater)/.test(call) ? undefined : example.water;
  const title = water ? floodTitle(height) : 'Heights';
  return (
    <>
      <div className="figures">
        <GridFigure title={title} size={example} cellOf={cellsOf(example, water)} ringed={[cell]} />
        {future !== undefined && (
          <GridFigure title={floodTitle(future)} size={example} cellOf={cellsOf(example, futureWater(example))} />
        )}
      </div>
      <FigureKey source="Source" ringed={cell !== undefined && 'The cell asked about'} />
    </>
  );
}
