import { Clapperboard } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { axisIn, shownHeight } from '../../../formats/units.js';
import { messageOf } from '../../../page/notices.js';
import { saveFile } from '../../../ui/save-file.js';
import { useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import { isFloodCurrent } from '../../../workspace/state.js';
import { HeightField } from '../views/HeightField.js';
import { CLIP_SECONDS, clipHeights } from './clip-heights.js';
import type { Subject } from './use-subject.js';

const WEBM_NOTE = 'Saved as WebM, as this browser cannot write MP4. Some slide programs and phones will not play it.';

export function ClipChoice({ subject }: { subject: Subject }): ReactElement {
  const workspace = useWorkspace();
  const { axis } = useTerrain().chart;
  const isReady = useOpen(isFloodCurrent);
  const [[from, to], setEnds] = useState(() => {
    const { height } = workspace.state;
    const start = Math.max(axis.low, 0) < axis.high ? Math.max(axis.low, 0) : axis.low;
    return height === start ? [start, axis.high] : [Math.min(start, height), Math.max(start, height)];
  });
  const [progress, setProgress] = useState<number>();
  const [message, setMessage] = useState<string>();
  const job = useRef<AbortController>(undefined);
  useEffect(() => () => job.current?.abort(), []);

  async function save(): Promise<void> {
    if (job.current || !isReady) return;
    if (from === to) return setMessage('A clip needs two different heights.');
    const { signal } = (job.current = new AbortController());
    setMessage(undefined);
    setProgress(0);
    try {
      const { makeClip } = await import('./clip.js');
      const { units } = subject.scenery.overlay;
      const [first, last] = [from, to].map((height) => shownHeight(units, height));
      const heights = clipHeights(axisIn(units, axis), units.fromMetres(from), units.fromMetres(to)).map(
        units.toMetres,
      );
      const clip = await makeClip(subject, heights, signal, setProgress);
      if (clip) saveFile(`${subject.stem} from ${first} to ${last} ${units.symbol}.${clip.extension}`, clip.blob);
      if (clip?.extension === 'webm') setMessage(WEBM_NOTE);
    } catch (error) {
      setMessage(messageOf(error, 'The clip could not be made.'));
    } finally {
      job.current = undefined;
      setProgress(undefined);
    }
  }

  return (
    <form
      className="save-choice"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <div className="clip-fields">
        <button type="submit" className="button" aria-disabled={progress !== undefined || !isReady}>
          <Clapperboard />
          Save a clip
        </button>
        <HeightField label="From" step={axis.unit} value={from} onChange={(height) => setEnds([height, to])} />
        <HeightField label="To" step={axis.unit} value={to} onChange={(height) => setEnds([from, height])} />
      </div>
      {progress === undefined ? (
        <p className={message ? 'callout warn' : 'note'} aria-live="polite">
          {message ?? `A video of ${CLIP_SECONDS} seconds, for slides or a post.`}
        </p>
      ) : (
        <div className="row">
          <progress aria-label="Making the clip" value={progress} />
          <button type="button" className="button quiet" onClick={() => job.current?.abort()}>
            Cancel
          </button>
        </div>
      )}
    </form>
  );
}
