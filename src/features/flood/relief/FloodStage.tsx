import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { ReliefView } from '../../../core/relief-view.js';
import { useOpen } from '../../../workspace/current.js';
import { FloodMap } from '../views/FloodMap.js';
import { leaveRelief } from './leave-relief.js';

/** The flat map, or the 3D view once it is asked for and has loaded. `children` go beside the readout. */
export function FloodStage({ children }: { children: ReactNode }): ReactElement {
  const view = useOpen((state) => state.relief);
  const [loaded, setLoaded] = useState<{ ReliefMap: ComponentType<{ view: ReliefView; children: ReactNode }> }>();
  const isWanted = view !== undefined;
  useEffect(() => {
    if (isWanted) import('./ReliefMap.js').then(setLoaded, leaveRelief);
  }, [isWanted]);
  return view && loaded ? <loaded.ReliefMap view={view}>{children}</loaded.ReliefMap> : <FloodMap>{children}</FloodMap>;
}
