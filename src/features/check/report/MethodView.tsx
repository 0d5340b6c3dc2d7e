import type { ReactElement } from 'react';
import type { Report } from '../../../check/report/types.js';
import { describeGrowth, growthIn, isSteep, isSteepPower } from './growth.js';
import { Panel, QuotedLine } from './Panel.js';
import { TimePlot } from './TimePlot.js';

/** A method with no mistake of its own: why it has its verdict, and where its time goes. */
export function MethodView({ report, method }: { report: Report; method: string }): ReactElement {
  const isInherited = report.methods[method] === 'inherited';
  const isUnproven = report.unproven.includes(method);
  // An inherited method was timed with a stand-in, and time that keeps pace with the cells is spread over many lines.
  const growth = isInherited ? undefined : growthIn(report, method);
  const line = isSteepPower(growth?.power) ? growth!.hotLine : undefined;
  return (
    <Panel
      label="Method"
      report={report}
      notes={line ? [{ line, note: 'Most of the time goes here', kind: 'stop' }] : []}
    >
      <div className="stack">
        <h3>
          {isUnproven
            ? `${method} cannot be judged yet.`
            : isInherited
              ? `${method} waits for another method.`
              : growth
                ? `${method}: ${describeGrowth(growth)}.`
                : `${method} gave the right answer every time.`}
        </h3>
        {isInherited && (
          <p>
            {isUnproven
              ? 'It depends on your flood, which gives it nothing to work on. Mend the flood first.'
              : 'We found no mistake in its own code. It fails only because a method that it calls does, so mend that one.'}
          </p>
        )}
        {!isInherited && isSteep(report, method) && (
          <p>
            It passes, but its time grows faster than the terrain. Look for work that is done for each cell and takes
            longer on a larger terrain, such as searching a list.
          </p>
        )}
        {line && <QuotedLine source={report.source} lead="Most of the time goes to" line={line} kind="stop" />}
      </div>
      {growth && <TimePlot {...growth} />}
    </Panel>
  );
}
