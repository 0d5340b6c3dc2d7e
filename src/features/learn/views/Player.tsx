import { Minimize, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { Checkbox } from '../../../ui/Checkbox.js';
import { IconButton } from '../../../ui/IconButton.js';
import { StepPlayer } from '../../../ui/player/StepPlayer.js';
import type { Algorithm } from '../model/trace.js';
import type { Frame } from '../model/traces.js';
import { NAME_BY_VARIANT } from '../model/variants.js';
import { runOf, setPlayhead, setPredicting, stepForward } from '../player.js';
import { setProjecting } from '../projector.js';
import { useLearn } from '../state.js';
import { Prediction } from './Prediction.js';
import { sentenceOf, useIsAsking } from './use-quiz.js';

const EVENT_BY_ALGORITHM: Record<Algorithm, string> = {
  flood: 'flooded cell',
  islands: 'join or new root',
  holes: 'hole',
};

export function Player({ frames, isFigure }: { frames: Frame[]; isFigure?: boolean }): ReactElement {
  const state = useLearn();
  const { algorithm, variants, isPredicting, isProjecting } = state;
  const isAsking = useIsAsking();
  const sentences = frames.map((frame) => sentenceOf(frame, isAsking));
  const named = sentences.map((sentence, lane) => `${NAME_BY_VARIANT[variants[lane]]}: ${sentence}`);
  return (
    <StepPlayer
      className={isFigure ? undefined : 'dock'}
      isBrief={isFigure || isProjecting}
      run={runOf(state)}
      playhead={state}
      onChange={setPlayhead}
      onForward={stepForward}
      sentence={frames.length > 1 ? named.join(' ') : sentences[0]}
      eventName={EVENT_BY_ALGORITHM[algorithm]}
      prompt={isPredicting && <Prediction />}
    >
      {!isFigure && <Checkbox label="Predict" checked={isPredicting} onChange={setPredicting} />}
      {!isFigure && (
        <IconButton
          label={isProjecting ? 'Leave the projector view' : 'Projector view'}
          icon={isProjecting ? Minimize : Presentation}
          onClick={() => setProjecting(!isProjecting)}
        />
      )}
    </StepPlayer>
  );
}
