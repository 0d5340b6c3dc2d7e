import { Maximize, Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/IconButton.js';

export function ZoomButtons({ onZoom, onFit }: { onZoom: (factor: number) => void; onFit: () => void }): ReactElement {
  return (
    <div className="map-zoom" role="group" aria-label="Zoom">
      <IconButton label="Zoom in" icon={Plus} onClick={() => onZoom(2)} />
      <IconButton label="Zoom out" icon={Minus} onClick={() => onZoom(0.5)} />
      <IconButton label="Fit to window" icon={Maximize} onClick={onFit} />
    </div>
  );
}
