import type { ReactElement } from 'react';
import { tracesOf, type Frame } from '../model/traces.js';
import { NAME_BY_VARIANT } from '../model/variants.js';
import { useLearn } from '../state.js';
import { LearnMap } from './LearnMap.js';
import { CurrentLine } from './Pseudocode.js';
import { RunHead } from './RunHead.js';
import { RunState } from './RunState.js';
import { sentenceOf, useIsAsking } from './use-quiz.js';
import './lanes.css';

/** Each run in a column of its own: two in Compare, and one or two on a projector. */
export function Lanes({ frames }: { frames: Frame[] }): ReactElement {
  const variants = useLearn((state) => state.variants);
  const traces = useLearn(tracesOf);
  const isSmall = useLearn(({ board }) => board.cols <= 8 && board.rows <= 4);
  const isAsking = useIsAsking();
  return (
    <div className={`lanes of-${frames[0].algorithm} ${isSmall ? 'small' : ''}`}>
      {frames.map((frame, lane) => (
        <div key={lane} className="lane" role="group" aria-label={`${NAME_BY_VARIANT[variants[lane]]} run`}>
          <RunHead frames={frames} lane={lane} />
          <div className="lane-figures">
            <LearnMap frame={frame} lane={lane} />
            <RunState frame={frame} lane={lane} />
          </div>
          <CurrentLine text={traces[lane].pseudocode[frame.line]} />
          <p className="lane-sentence">{sentenceOf(frame, isAsking)}</p>
        </div>
      ))}
    </div>
  );
}
