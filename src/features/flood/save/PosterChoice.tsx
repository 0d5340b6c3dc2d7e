import { Image } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { shownHeight } from '../../../formats/units.js';
import { POSTER_SCALE } from '../../../map/poster.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { saveFile } from '../../../ui/save-file.js';
import { TextField } from '../../../ui/TextField.js';
import { paintMaps, posterOf, type Maps } from './picture.js';
import { SaveChoice } from './SaveChoice.js';
import { surroundOf, type Subject } from './use-subject.js';

const PREVIEW_SCALE = 1;
const LONGEST_TITLE = 80;

export function PosterChoice({ subject }: { subject: Subject }): ReactElement {
  const { height } = subject;
  const [title, setTitle] = useState<string>();
  const [wantsPair, setWantsPair] = useState(false);
  const [maps, setMaps] = useState<Maps>();
  const preview = useRef<HTMLDivElement>(null);
  const isPair = wantsPair && height !== 0;
  const surround = useMemo(() => surroundOf(subject, height, title?.trim()), [subject, height, title]);
  const usualTitle = surroundOf(subject, height).title;
  const { units } = subject.overlay;

  useEffect(() => {
    let isWanted = true;
    // After the dialog has shown. If it fails, saving fails too, and says why.
    const timer = setTimeout(() =>
      paintMaps(subject, isPair, PREVIEW_SCALE).then(
        (painted) => isWanted && setMaps(painted),
        () => {},
      ),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [subject, isPair]);

  useEffect(() => {
    if (maps) preview.current!.replaceChildren(posterOf(maps, surround));
  }, [maps, surround]);

  async function save(): Promise<void> {
    const poster = posterOf(await paintMaps(subject, isPair, POSTER_SCALE), surround);
    const blob = await new Promise<Blob | null>((resolve) => poster.toBlob(resolve));
    if (blob) saveFile(`${subject.stem} at ${shownHeight(units, height)} ${units.symbol}.png`, blob);
  }

  return (
    <div className="stack poster-choice">
      <div ref={preview} className="poster-preview inline" role="img" aria-label="The poster, as it will be saved" />
      <TextField
        label="Title"
        value={title ?? usualTitle}
        placeholder={usualTitle}
        maxLength={LONGEST_TITLE}
        onChange={setTitle}
      />
      <div className="spread">
        {height === 0 ? (
          <p className="note">Move the water first, to add before and after.</p>
        ) : (
          <Checkbox label="Before and after" checked={wantsPair} onChange={setWantsPair} />
        )}
        <SaveChoice label="Save map as PNG" icon={Image} onSave={save} />
      </div>
    </div>
  );
}
