import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import type { ChangeEvent, KeyboardEvent, ReactElement } from 'react';
import { addHeights } from '../core/height-axis.js';
import { parseTypedNumber } from '../formats/numbers.js';
import { useCurrent } from '../workspace/current.js';
import { useListener } from './use-listener.js';

export interface NumberFieldProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  unit?: string;
  step?: number;
  /** Takes whole numbers only, from the first to the second. */
  wholeRange?: [min: number, max: number];
  /** Waits for Enter or for the focus to leave, where each number on the way would be a change to undo. */
  onlyWhenDone?: boolean;
}

/** An entry that is being typed, or that was refused. */
interface Draft {
  text: string;
  /** The value before the first key. A refused entry goes back to it. */
  before: number;
  /** The value as this entry has left it. If that changes, something else has set it, and the entry is dropped. */
  value: number;
  stage: 'typing' | 'resting' | 'done';
}

/** Longer than the pause between two digits of one number. */
const REST_MS = 600;
const UNFINISHED = /^\s*([-−+]?[.,]?|.*\de[-+]?)\s*$/i;

/**
 * A text field, because `type="number"` drops what it does not like and reads a typed 1,5 as 15.
 * A number applies when the typing rests, and at once on a paste, Enter, or a press anywhere else.
 * While an entry is refused, the form that holds the field cannot be submitted.
 */
export function NumberField(props: NumberFieldProps): ReactElement {
  const { label, value, onChange, unit, step = 1, wholeRange, onlyWhenDone } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<Draft>();
  if (draft && !Object.is(draft.value, value)) setDraft(undefined);
  // A refused entry was meant for the terrain that was open then.
  const { workspace } = useCurrent();
  const [lastWorkspace, setLastWorkspace] = useState(workspace);
  if (workspace !== lastWorkspace) {
    setLastWorkspace(workspace);
    if (draft && draft.stage !== 'typing' && typeof read(draft.text) === 'string') setDraft(undefined);
  }
  const before = draft?.before ?? value;

  function read(text: string): number | string {
    const number = parseTypedNumber(text);
    if (wholeRange) {
      const [min, max] = wholeRange;
      if (number !== undefined && Number.isInteger(number) && number >= min && number <= max) return number;
      return `${label} must be a whole number from ${min} to ${max}${text.trim() && `, not “${text}”`}.`;
    }
    return number ?? `${label} must be a number, such as 2.5 or -10${text.trim() && `, not “${text}”`}.`;
  }

  function apply(number: number): void {
    if (!Object.is(number, value)) onChange(number);
  }

  function take(text: string, stage: Draft['stage']): void {
    const number = read(text);
    const waits = stage === 'typing' || (stage === 'resting' && onlyWhenDone);
    const next = typeof number === 'string' ? before : waits ? value : number;
    setDraft(stage === 'done' && typeof number === 'number' ? undefined : { text, before, value: next, stage });
    apply(next);
  }

  function finish(): void {
    if (draft && draft.stage !== 'done') take(draft.text, 'done');
  }

  const onRest = useEffectEvent((text: string) => take(text, 'resting'));
  useEffect(() => {
    if (draft?.stage !== 'typing') return;
    const timer = setTimeout(() => onRest(draft.text), REST_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  // A touch moves the focus late or never, and a field that is taken away gets no blur.
  useListener('pointerdown', ({ target }) => target !== input.current && finish(), { capture: true });
  const onLeave = useEffectEvent(finish);
  useEffect(() => () => onLeave(), []);

  function onInput({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const { inputType = '', data } = nativeEvent as InputEvent;
    const isWhole = inputType.startsWith('insertFrom') || (inputType === 'insertText' && (data?.length ?? 0) > 1);
    take(target.value, isWhole ? 'resting' : 'typing');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') finish();
    if (event.key === 'Escape' && draft) {
      // Or it would also close the dialog that holds the field.
      event.preventDefault();
      setDraft(undefined);
      apply(before);
    }
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const shown = draft && read(draft.text);
    const next = String(
      addHeights(typeof shown === 'number' ? shown : value || 0, event.key === 'ArrowUp' ? step : -step),
    );
    if (typeof read(next) === 'number') take(next, 'done');
  }

  const reading = draft && read(draft.text);
  const refusal = typeof reading === 'string' ? reading : '';
  useLayoutEffect(() => input.current!.setCustomValidity(refusal), [refusal]);
  const isInvalid = refusal !== '' && (draft?.stage === 'done' || !UNFINISHED.test(draft!.text));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <span className="field-box">
        <input
          ref={input}
          id={id}
          role="spinbutton"
          // A phone's decimal keypad has no minus.
          inputMode={wholeRange ? 'numeric' : 'text'}
          enterKeyHint="done"
          autoComplete="off"
          spellCheck={false}
          value={draft?.text ?? (Number.isNaN(value) ? '' : value)}
          aria-valuenow={Number.isNaN(value) ? undefined : value}
          aria-valuemin={wholeRange?.[0]}
          aria-valuemax={wholeRange?.[1]}
          data-undoes-in-page={(onlyWhenDone && !draft) || undefined}
          aria-invalid={isInvalid}
          aria-describedby={isInvalid ? `${id}-fault` : undefined}
          onChange={onInput}
          onBlur={finish}
          onKeyDown={onKeyDown}
          // The message under the field says it, so the browser's own bubble need not.
          onInvalid={(event) => {
            event.preventDefault();
            event.currentTarget.focus();
          }}
        />
        {unit && <span aria-hidden>{unit}</span>}
      </span>
      {isInvalid && (
        <p id={`${id}-fault`} role="alert" className="field-fault">
          {refusal}
        </p>
      )}
    </div>
  );
}
