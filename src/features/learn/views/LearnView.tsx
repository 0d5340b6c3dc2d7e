import type { ReactElement } from 'react';
import { useProjectorExit } from '../projector.js';
import { useLearn } from '../state.js';
import { BoardPanel } from './BoardPanel.js';
import { CompareFoot } from './CompareFoot.js';
import { DrawDock } from './DrawDock.js';
import { Lanes } from './Lanes.js';
import { LearnLegend } from './LearnLegend.js';
import { LearnMap } from './LearnMap.js';
import { LearnToolbar } from './LearnToolbar.js';
import { Player } from './Player.js';
import { Pseudocode } from './Pseudocode.js';
import { RunHead } from './RunHead.js';
import { RunState } from './RunState.js';
import { useFrames } from './use-frames.js';
import './learn.css';
import './learn-layout.css';
import './projector.css';

export function LearnView(): ReactElement {
  const isDrawing = useLearn((state) => state.isDrawing);
  const isProjecting = useLearn((state) => state.isProjecting);
  const frames = useFrames();
  const [frame] = frames;
  const hasLanes = (isProjecting || frames.length > 1) && !isDrawing;
  useProjectorExit(isProjecting);
  return (
    <main className={`view learn ${hasLanes ? 'in-lanes' : 'alone'} ${isProjecting ? 'projecting' : ''}`}>
      {!isProjecting && <LearnToolbar />}
      {hasLanes ? <Lanes frames={frames} /> : <LearnMap frame={frame} legend={<LearnLegend />} />}
      {hasLanes && !isProjecting && <CompareFoot />}
      {isDrawing ? <DrawDock /> : <Player frames={frames} />}
      {!hasLanes && (
        <div className="panel">
          <BoardPanel />
          <RunHead frames={frames} />
          <Pseudocode frame={frame} />
          <RunState frame={frame} />
        </div>
      )}
    </main>
  );
}
