import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
} from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { formatCount } from '../../formats/numbers.js';
import { Announcer } from '../Announcer.js';
import { IconButton } from '../IconButton.js';
import * as moves from './playhead.js';
import { SPEED_BY_NAME, stepsASecond, type Move, type Playhead, type Run } from './playhead.js';
import { usePlayback } from './use-playback.js';
import { usePlayerKeys } from './use-player-keys.js';
import './player.css';

interface StepPlayerProps {
  run: Run;
  playhead: Playhead;
  onChange: (playhead: Playhead) => void;
  /** Takes the place of one step forward, by key or by button. */
  onForward?: () => void;
  /** What this step does. */
  sentence: string;
  /** What the run's events are, as in "Next flooded cell". */
  eventName: string;
  className?: string;
  /** Leaves out the jumps and the speed. */
  isBrief?: boolean;
  /** Goes under the sentence. */
  prompt?: ReactNode;
  /** More controls, after the speed. */
  children?: ReactNode;
}

/** The sentence, buttons, slider, keys and playback with which to step through any recorded run. */
export function StepPlayer(props: StepPlayerProps): ReactElement {
  const { run, playhead, onChange, onForward, sentence, eventName, isBrief, className = '' } = props;
  const { step, isPlaying, speed } = playhead;
  const section = useRef<HTMLElement>(null);
  const move = (how: Move): void => (how === moves.forward && onForward ? onForward() : onChange(how(run, playhead)));
  usePlayback(isPlaying, stepsASecond(run, speed), move);
  usePlayerKeys(section, move);

  const button = (label: string, keys: string, how: Move, isSpent = false) => ({
    label,
    title: `${label} (${keys})`,
    'aria-disabled': isSpent,
    onClick: () => move(how),
  });
  const [isAtStart, isAtEnd] = [step === 0, step === run.lastStep];
  const position = `${formatCount(step)} of ${formatCount(run.lastStep)}`;
  return (
    <section ref={section} className={`player ${isBrief ? 'brief' : ''} ${className}`} aria-label="Player">
      <p className="player-sentence">{sentence}</p>
      <Announcer text={isPlaying ? '' : sentence} />
      {props.prompt}
      <div className="player-buttons">
        {!isBrief && (
          <>
            <IconButton {...button('Go to the start', 'Home', moves.toStart, isAtStart)} icon={ChevronFirst} />
            <IconButton
              {...button(`Previous ${eventName}`, 'Shift+←', moves.toPreviousEvent, isAtStart)}
              icon={ChevronsLeft}
            />
          </>
        )}
        <IconButton {...button('Step back', '←', moves.back, isAtStart)} icon={ChevronLeft} className="" />
        <IconButton
          {...button(isPlaying ? 'Pause' : 'Play', 'Space', moves.togglePlay)}
          icon={isPlaying ? Pause : Play}
          className="primary"
        />
        <IconButton {...button('Step forward', '→', moves.forward, isAtEnd)} icon={ChevronRight} className="" />
        {!isBrief && (
          <>
            <IconButton {...button(`Next ${eventName}`, 'Shift+→', moves.toNextEvent, isAtEnd)} icon={ChevronsRight} />
            <IconButton {...button('Go to the end', 'End', moves.toEnd, isAtEnd)} icon={ChevronLast} />
          </>
        )}
      </div>
      <div className="player-slider">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={position}
          max={run.lastStep}
          value={step}
          onChange={({ target }) => move(moves.toStep(target.valueAsNumber))}
        />
        <span aria-hidden style={{ minWidth: `${2 * formatCount(run.lastStep).length + 3}ch` }}>
          {position}
        </span>
      </div>
      {!isBrief && (
        <div className="field">
          <select
            aria-label="Speed"
            value={Object.values(SPEED_BY_NAME).findLast((each) => each <= speed)}
            onChange={({ target }) => onChange({ step, isPlaying, speed: Number(target.value) })}
          >
            {Object.entries(SPEED_BY_NAME).map(([name, each]) => (
              <option key={name} value={each}>
                {name}
              </option>
            ))}
          </select>
        </div>
      )}
      {props.children}
    </section>
  );
}
