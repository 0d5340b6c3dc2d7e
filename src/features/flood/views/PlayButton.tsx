import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../ui/IconButton.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { togglePlay } from '../play.js';

export function PlayButton(): ReactElement {
  const workspace = useWorkspace();
  const isPlaying = useOpen((state) => state.isPlaying);
  return (
    <IconButton
      label={isPlaying ? 'Pause' : 'Play'}
      icon={isPlaying ? Pause : Play}
      className="primary play"
      onClick={() => togglePlay(workspace)}
    />
  );
}
