import { memo, useRef, type ComponentProps, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { positionOf } from '../../../core/height-axis.js';
import { useViewport, widthInRems } from '../../../map/use-viewport.js';
import { useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import { landmarksOf, type Landmark } from '../landmarks.js';
import { useUnits } from '../units.js';
import { spreadLabels } from './spread-labels.js';

export const useLandmarks = (): Landmark[] => useOpen(useShallow(landmarksOf));

const GROUP = { role: 'group', 'aria-label': 'Sea levels to try' };

/** Buttons for the sea levels that mean something, where the slider has no room for them. */
export function LandmarkChips(): ReactElement | false {
  const landmarks = useLandmarks();
  return (
    landmarks.length > 0 && (
      <div className="landmark-chips row" {...GROUP}>
        {landmarks.map((landmark) => (
          <LandmarkButton key={landmark.name} landmark={landmark} className="button" />
        ))}
      </div>
    )
  );
}

/** The same, along the slider. Crowded ones step aside, and a line leads from each to its height. */
export const LandmarkScale = memo(function LandmarkScale(): ReactElement {
  const { axis } = useTerrain().chart;
  const landmarks = useLandmarks();
  const scale = useRef<HTMLDivElement>(null);
  const rems = widthInRems(useViewport(scale)) || 0;
  const labels = landmarks.map(({ height, name }) => ({
    at: rems * positionOf(axis, height),
    width: 1 + 0.36 * name.length,
  }));
  const middles = spreadLabels(labels, rems);
  return (
    <div ref={scale} className="landmark-scale fine-print" {...(landmarks.length > 0 && GROUP)}>
      {landmarks.map((landmark, at) => (
        <LandmarkButton
          key={landmark.name}
          landmark={landmark}
          style={{ left: `${middles[at]}rem`, width: `${labels[at].width}rem` }}
        />
      ))}
      <svg className="stretched" viewBox={`0 0 ${rems} 1`} preserveAspectRatio="none" aria-hidden>
        <path d={labels.map(({ at }, label) => `M${middles[label]} 0L${at} 1`).join('')} />
      </svg>
    </div>
  );
});

function LandmarkButton({ landmark, ...button }: ComponentProps<'button'> & { landmark: Landmark }): ReactElement {
  const workspace = useWorkspace();
  const units = useUnits();
  return (
    <button
      type="button"
      {...button}
      title={`${landmark.name}: ${units.height(landmark.height)}. ${landmark.meaning}`}
      aria-pressed={useOpen((state) => state.height === landmark.height)}
      onClick={() => workspace.setHeight(landmark.height)}
    >
      {landmark.name}
    </button>
  );
}
