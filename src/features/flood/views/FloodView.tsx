import { useRef, type ReactElement } from 'react';
import { offerNoticeStage } from '../../../page/notices.js';
import { useLayout } from '../../../ui/use-layout.js';
import { useMedia } from '../../../ui/use-media.js';
import { useOpen } from '../../../workspace/current.js';
import { fillsItsFrame } from '../landmarks.js';
import { FloodStage } from '../relief/FloodStage.js';
import { EditMessage } from './EditMessage.js';
import { FloodPanel } from './FloodPanel.js';
import { FloodToolbar } from './FloodToolbar.js';
import { NearStory } from './NearStory.js';
import { WaterDock } from './WaterDock.js';
import { Welcome } from './Welcome.js';
import './flood.css';
import '../places/places.css';

export function FloodView(): ReactElement {
  const view = useRef<HTMLElement>(null);
  const layout = useLayout(view);
  const isTouch = useMedia('(hover: none)');
  const covers = useOpen(fillsItsFrame);
  // On a phone the panel's answer is out of sight. Sideways, only a coast can spare the room for it.
  const tellsOnMap = layout === 'upright' || (layout === 'short' && isTouch && covers);
  return (
    <main ref={view} className={`flood ${layout === 'roomy' ? '' : 'tight'} ${covers ? 'covering' : ''}`}>
      <div className="stage">
        <FloodToolbar />
        <div className="stage-cards">
          <div ref={offerNoticeStage} />
          {covers && <Welcome />}
        </div>
        <FloodStage>
          <EditMessage />
          {tellsOnMap && <NearStory />}
        </FloodStage>
      </div>
      <WaterDock showsLandmarks={layout === 'roomy'} />
      <FloodPanel layout={layout} />
    </main>
  );
}
