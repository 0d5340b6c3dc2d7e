import { Clapperboard } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { axisIn, shownHeight } from '../../../formats/units.js';
import { messageOf } from '../../../page/notices.js';
import { Button } from '../../../ui/Button.js';
import { saveFile } from '../../../ui/save-file.js';
import { isFloodCurrent } from '../../../workspace/state.js';
import { HeightField } from '../views/HeightField.js';
import { CLIP_SECONDS, clipHeights } from './clip-heights.js';
import type { Subject } from './use-subject.js';

const WEBM_NOTE = 'Saved as WebM, as this browser cannot write MP4. Some slide programs and phones will not play it.';

export function ClipChoice({ subject }: { subject: Subject }): ReactElement {
  const { height, stem, terrain, overlay } = subject;
  const { axis } = terrain.chart;
  const isReady = isFloodCurrent(subject);
  const [[from, to], setEnds] = useState(() => {
    const start = Math.max(axis.low, 0) < axis.high ? Math.max(axis.low, 0) : axis.low;
    return height === start ? [start, axis.high] : [Math.min(start, height), Math.max(start, height)];
  });
  const [progress, setProgress] = useState<number>();
  const [message, setMessage] = useState<string>();
  const job = useRef<AbortController>(undefined);
  useEffect(() => () => job.current?.abort(), []);

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (job.current || !isReady) return;
    if (from === to) return setMessage('A clip needs two different heights.');
    const { signal } = (job.current = new AbortController());
    setMessage(undefined);
    setProgress(0);
    try {
      const { makeClip } = await import('./clip.js');
      const { units } = overlay;
      const heights = clipHeights(axisIn(units, axis), units.fromMetres(from), units.fromMetres(to));
      const clip = await makeClip(subject, heights.map(units.toMetres), signal, setProgress);
      const name = `${stem} from ${shownHeight(units, from)} to ${shownHeight(units, to)} ${units.symbol}`;
      const isWebM = clip?.type === 'video/webm';
      if (clip) saveFile(`${name}.${isWebM ? 'webm' : 'mp4'}`, clip);
      if (isWebM) setMessage(WEBM_NOTE);
    } catch (error) {
      setMessage(messageOf(error, 'The clip could not be made.'));
    } finally {
      job.current = undefined;
      setProgress(undefined);
    }
  }

  return (
    <form className="save-choice" onSubmit={save}>
      <div className="clip-fields row">
        <Button
          type="submit"
          label="Save a clip"
          icon={Clapperboard}
          aria-disabled={progress !== undefined || !isReady}
        />
        <HeightField label="From" step={axis.unit} value={from} onChange={(start) => setEnds([start, to])} />
        <HeightField label="To" step={axis.unit} value={to} onChange={(end) => setEnds([from, end])} />
      </div>
      {progress === undefined ? (
        <p className={message ? 'callout warn' : 'note'} aria-live="polite">
          {message ?? `A video of ${CLIP_SECONDS} seconds, for slides or a post.`}
        </p>
      ) : (
        <div className="row">
          <progress aria-label="Making the clip" value={progress} />
          <Button label="Cancel" className="quiet" onClick={() => job.current?.abort()} />
        </div>
      )}
    </form>
  );
}
