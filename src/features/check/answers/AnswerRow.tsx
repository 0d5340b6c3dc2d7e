import { Check, X } from 'lucide-react';
import { useId, type ChangeEvent, type ClipboardEvent, type ReactElement } from 'react';
import { bareEntry, readDriverLines, SIGN_WORDS, signInText } from '../../../check/typed/readings.js';
import { Choice } from '../../../ui/Choice.js';
import { useWorkspace } from '../../../workspace/current.js';
import { enterText, setEntry } from './sheet.js';
import type { AnswerMark } from './use-marks.js';

const TRUTHS = [
  { value: '', label: 'Not given' },
  { value: 'true', label: 'True' },
  { value: 'false', label: 'False' },
];

export function AnswerRow(mark: AnswerMark): ReactElement {
  const { answer, label, given, fault } = mark;
  const workspace = useWorkspace();
  const id = useId();
  const { text = '', isNegative, isDraft } = given ?? {};
  const words = SIGN_WORDS[answer];
  const finish = (): void => void (isDraft && enterText(workspace, answer, text));

  /** A keystroke is kept, but never marked. Enter, leaving the field or a paste finishes its text. */
  function onChange({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    if (/^insertFrom(Paste|Drop)/.test((nativeEvent as InputEvent).inputType))
      enterText(workspace, answer, target.value);
    else setEntry(workspace, answer, { text: target.value, isDraft: true });
  }

  /** The driver's lines are taken whole, in place of what the field holds. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain');
    if (!readDriverLines(pasted)) return;
    event.preventDefault();
    enterText(workspace, answer, pasted);
  }

  return (
    <li className="answer">
      {answer === 'isFlooded' ? (
        <>
          <span aria-hidden>{label}</span>
          <Choice
            label={label}
            hidesLabel
            options={TRUTHS}
            value={text}
            onChange={(truth) => setEntry(workspace, answer, { text: truth })}
          />
        </>
      ) : (
        <>
          <label htmlFor={id}>{label}</label>
          <div className="row answer-fields">
            <span className="field-box">
              <input
                id={id}
                value={text}
                autoComplete="off"
                autoCapitalize="off"
                enterKeyHint="done"
                spellCheck={false}
                aria-invalid={fault !== undefined}
                aria-describedby={`${id}-mark`}
                onChange={onChange}
                onPaste={onPaste}
                // A student who turns to their driver for the other digits has not left the field.
                onBlur={({ target }) => document.activeElement !== target && finish()}
                onKeyDown={({ key }) => key === 'Enter' && finish()}
              />
            </span>
            {words && (
              <Choice
                label={`${words[0]} or ${words[1]}`}
                hidesLabel
                options={words.map((word) => ({ value: word, label: word }))}
                value={words[Number(signInText(answer, text) ?? isNegative ?? false)]}
                onChange={(word) =>
                  setEntry(workspace, answer, {
                    text: bareEntry(answer, text).text,
                    isNegative: word === words[1],
                    isDraft: false,
                  })
                }
              />
            )}
          </div>
        </>
      )}
      <div id={`${id}-mark`} role="status" className="mark">
        <Mark {...mark} />
      </div>
    </li>
  );
}

/** Right or wrong, in a space that never changes size. The reasons go elsewhere. */
function Mark({ label, given, fault, verdict }: AnswerMark): ReactElement | undefined {
  if (fault) {
    return (
      <span className="mark-wrong inline">
        Unclear<span className="unseen">. {fault}</span>
      </span>
    );
  }
  if (verdict === 'pending' || (given?.isDraft && given.text)) {
    return (
      <span className={verdict ? 'note mark-pending' : 'note'} aria-hidden>
        {verdict ? 'Checking…' : 'Press Enter'}
      </span>
    );
  }
  return (
    verdict && (
      <span className={verdict.isRight ? 'mark-right inline' : 'mark-wrong inline'}>
        {verdict.isRight ? <Check /> : <X />}
        {/* For a screen reader that has moved on to the next field. */}
        <span className="unseen">{label}: </span>
        <strong>{verdict.isRight ? 'Right' : 'Wrong'}</strong>
      </span>
    )
  );
}
