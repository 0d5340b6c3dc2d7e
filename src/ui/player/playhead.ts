/** Where a player is in its run. */
export interface Playhead {
  step: number;
  isPlaying: boolean;
  /** In steps a second, on a short run. */
  speed: number;
}

/** What a player steps through. Steps count from 0. */
export interface Run {
  lastStep: number;
  /** The steps that matter most, in order. */
  events: number[];
  /** The steps at which Play stops, in order. */
  pauses?: number[];
}

export const SPEED_BY_NAME = { Slow: 1, Medium: 5, Fast: 30 };

/** Medium plays this many steps in two minutes. */
const LONG_RUN = 600;

/** Slow is always slow enough to read. The others speed up on a long run, so that it takes no longer. */
export const stepsASecond = ({ lastStep }: Run, speed: number): number =>
  speed < SPEED_BY_NAME.Medium ? speed : speed * Math.max(lastStep / LONG_RUN, 1);

export type Move = (run: Run, playhead: Playhead) => Playhead;

/** The user takes over from Play. */
export const toStep =
  (step: number): Move =>
  ({ lastStep }, { speed }) => ({ step: Math.min(Math.max(step, 0), lastStep), isPlaying: false, speed });

export const toStart = toStep(0);
export const toEnd = toStep(Infinity);
export const forward: Move = (run, playhead) => toStep(playhead.step + 1)(run, playhead);
export const back: Move = (run, playhead) => toStep(playhead.step - 1)(run, playhead);

export const toNextEvent: Move = (run, playhead) =>
  toStep(run.events.find((at) => at > playhead.step) ?? Infinity)(run, playhead);

export const toPreviousEvent: Move = (run, playhead) =>
  toStep(run.events.findLast((at) => at < playhead.step) ?? 0)(run, playhead);

/** From the end, Play starts again. */
export const togglePlay: Move = ({ lastStep }, { step, isPlaying, speed }) => ({
  step: step === lastStep && !isPlaying ? 0 : step,
  isPlaying: !isPlaying,
  speed,
});

/** What Play does as time passes. */
export const playOn =
  (steps: number): Move =>
  ({ lastStep, pauses }, { step, speed }) => {
    const stop = pauses?.find((at) => at > step) ?? lastStep;
    return { step: Math.min(step + steps, stop), isPlaying: step + steps < stop, speed };
  };
