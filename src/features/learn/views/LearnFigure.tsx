import type { ReactElement } from 'react';
import { lessonName } from '../model/traces.js';
import { useLearn } from '../state.js';
import { Lanes } from './Lanes.js';
import { LearnLegend } from './LearnLegend.js';
import { LearnMap } from './LearnMap.js';
import { Player } from './Player.js';
import { Pseudocode } from './Pseudocode.js';
import { RunState } from './RunState.js';
import { useFrames } from './use-frames.js';
import './learn.css';
import './learn-figure.css';

/** The lesson and its player, for another page. The player has the keys only while it has the focus. */
export default function LearnFigure(): ReactElement {
  const name = useLearn(lessonName);
  const frames = useFrames();
  const [frame] = frames;
  return (
    <main className={`learn learn-figure ${frames.length > 1 ? 'in-lanes' : ''}`}>
      {frames.length > 1 ? (
        <>
          <h1 className="unseen">{name}</h1>
          <Lanes frames={frames} />
        </>
      ) : (
        <>
          <LearnMap frame={frame} legend={<LearnLegend />} />
          <div className="learn-beside">
            <h1>{name}</h1>
            <Pseudocode frame={frame} />
            <RunState frame={frame} />
          </div>
        </>
      )}
      <div className="learn-control" data-player-keys>
        <Player frames={frames} isFigure />
      </div>
    </main>
  );
}
