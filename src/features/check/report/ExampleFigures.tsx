import type { ReactElement } from 'react';
import type { Example } from '../../../check/report/types.js';
import { withMinus } from '../../../formats/numbers.js';
import { FigureKey, GridFigure } from '../../../map/figure/GridFigure.js';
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
  return (
    <div className="figures">
      <GridFigure title="grid.txt" size={example} cellOf={cellsOf(example)} />
      <GridFigure
        title="Its holes"
        size={example}
        cellOf={(cell) => (regions[cell] ? groupCell(regions[cell], false) : { text: '', look: 'solid' })}
      />
    </div>
  );
}

function Floods(example: Example): ReactElement {
  const { yours, missed, extra, parting } = example.flood!;
  return (
    <>
      <div className="figures">
        <GridFigure
          title="Your flood"
          size={example}
          cellOf={(cell) => ({
            ...cellsOf(example, yours)(cell),
            fault: missed.includes(cell) ? 'missed' : extra.includes(cell) ? 'extra' : undefined,
            isRinged: cell === parting.cell,
          })}
        />
        <GridFigure title="The right flood" size={example} cellOf={cellsOf(example, example.water)} />
      </div>
      <FigureKey
        marks={['source', missed.length > 0 && 'missed', extra.length > 0 && 'extra']}
        ring="The first difference"
      />
    </>
  );
}

export function Islands(example: Example): ReactElement {
  const { water, right, yours, pair } = example.islands!;
  const isOwnFlood = water.some((isWet, cell) => isWet !== example.water[cell]);
  const groups = (title: string, groupByCell: number[], ringed: number[] = []): ReactElement => (
    <GridFigure
      title={title}
      size={example}
      cellOf={(cell) => ({ ...groupCell(groupByCell[cell], water[cell] === 1), isRinged: ringed.includes(cell) })}
    />
  );
  return (
    <>
      <div className="figures">
        <GridFigure title={isOwnFlood ? 'Your flood' : 'Heights'} size={example} cellOf={cellsOf(example, water)} />
        {yours && groups('Your unions', yours, pair?.cells)}
        {groups('The islands', right)}
      </div>
      <FigureKey
        marks={['source']}
        ring={pair && (pair.fault === 'never joined' ? 'Never joined' : 'Wrongly joined')}
      />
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
  const hasFlood = !/^(elevationExtrema|heightAboveWater)/.test(example.call);
  const cellOf = cellsOf(example, hasFlood ? example.water : undefined);
  return (
    <>
      <div className="figures">
        <GridFigure
          title={hasFlood ? floodTitle(example.height) : 'Heights'}
          size={example}
          cellOf={(cell) => ({ ...cellOf(cell), isRinged: cell === example.cell })}
        />
        {example.future !== undefined && (
          <GridFigure
            title={floodTitle(example.future)}
            size={example}
            cellOf={cellsOf(example, futureWater(example))}
          />
        )}
      </div>
      <FigureKey marks={['source']} ring={example.cell === undefined ? undefined : 'The cell asked about'} />
    </>
  );
}
