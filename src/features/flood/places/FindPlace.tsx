import { Search } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { runJob } from '../../../page/job.js';
import { tileHost } from '../../../page/site.js';
import type { Suggestion } from './suggestions.js';

interface Suggested {
  text: string;
  places: Suggestion[];
  hasFailed?: boolean;
}

const NONE: Suggested = { text: '', places: [] };
const STEP_BY_KEY: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const suggest = (text: string): Promise<Suggested> =>
  import('./suggestions.js')
    .then(async ({ suggestionsFor }) => ({ text, places: await suggestionsFor(text) }))
    .catch(() => ({ text, places: [], hasFailed: true }));

/** Two or more. No part of the pattern overlaps the next, or a long paste would freeze the page. */
const isOnlyNumbers = (text: string): boolean => !/\p{L}/u.test(text) && /^\D*\d[^\s,;]*[\s,;]\D*\d/.test(text);

function statusOf({ text, places, hasFailed }: Suggested, typed: string): string {
  if (places.length > 0) return `The heights will come from ${tileHost()}.`;
  if (text !== typed) return 'Loading the names…';
  if (isOnlyNumbers(typed))
    return 'Give the latitude first, from −90 to 90, and then the longitude, such as 52.37, 4.9.';
  return `${hasFailed ? 'The names could not be loaded.' : 'No town of that name.'} Try a latitude and longitude, such as 52.37, 4.9.`;
}

export function FindPlace(): ReactElement {
  const id = useId();
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [suggested, setSuggested] = useState(NONE);
  const [chosen, setChosen] = useState(0);
  const latest = useRef<Promise<Suggested>>(undefined);
  const { places } = suggested;
  const isShown = isOpen && text.trim() !== '';

  function type(next: string): void {
    setText(next);
    setOpen(true);
    setChosen(0);
    const asked = (latest.current = suggest(next));
    void asked.then((answer) => asked === latest.current && setSuggested(answer));
  }

  function take(place: Suggestion): void {
    type('');
    place.open();
  }

  /** Enter may come before the names have loaded. The wait is a job, so that a later choice cancels it. */
  function takeChosen(): void {
    if (suggested.text === text) return places[chosen] && take(places[chosen]);
    const asked = latest.current;
    void runJob(text, async ({ signal }) => {
      const place = (await asked)?.places[chosen];
      if (place && asked === latest.current && !signal.aborted) take(place);
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Enter') takeChosen();
    if (key === 'Escape') setOpen(false);
    if (!(key in STEP_BY_KEY)) return;
    event.preventDefault();
    setOpen(true);
    if (isShown && places.length > 0) setChosen((chosen + STEP_BY_KEY[key] + places.length) % places.length);
  }

  return (
    <div className="place-search">
      <span className="field-box">
        <Search />
        <input
          role="combobox"
          aria-label="Find a place"
          aria-autocomplete="list"
          aria-controls={id}
          aria-expanded={isShown && places.length > 0}
          aria-activedescendant={isShown && places[chosen] ? `${id}-${chosen}` : undefined}
          placeholder="Find a place"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={(event) => type(event.target.value)}
          // Fetches the names while the first letters are typed.
          onFocus={() => type(text)}
          onBlur={() => setOpen(false)}
          onKeyDown={onKeyDown}
        />
      </span>
      {/* A press on the list must not take the focus, or the list would close under it. */}
      <div className="place-list floating" hidden={!isShown} onMouseDown={(event) => event.preventDefault()}>
        <ul id={id} role="listbox" aria-label="Places" hidden={places.length === 0}>
          {places.map((place, at) => (
            <li
              key={at}
              id={`${id}-${at}`}
              role="option"
              aria-selected={at === chosen}
              onPointerMove={() => setChosen(at)}
              onClick={() => take(place)}
            >
              <strong>{place.name}</strong> <span className="note">{place.region}</span>
            </li>
          ))}
        </ul>
        <p className="note" aria-live="polite">
          {statusOf(suggested, text)}
        </p>
      </div>
    </div>
  );
}
