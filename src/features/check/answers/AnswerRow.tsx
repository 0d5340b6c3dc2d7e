import { useId, type ReactElement } from 'react';
import { bareEntry, readDriverLines, SIGN_WORDS, signInText } from '../../../check/typed/readings.js';
import { Choice } from '../../../ui/Choice.js';
import { useWorkspace } from '../../../workspace/current.js';
import { entryProps } from '../views/entry-props.js';
import { Mark } from '../../../ui/verdict/Mark.js';
import { enterText, setEntry } from './sheet.js';
import type { AnswerMark } from './use-marks.js';

const TRUTHS = [
  { value: '', label: 'Not given' },
  { value: 'true', label: 'True' },
  { value: 'false', label: 'False' },
];

export function AnswerRow({ answer, label, given, fault, verdict }: AnswerMark): ReactElement {
  const workspace = useWorkspace();
  const id = useId();
  const { text = '', isNegative, isDraft } = given ?? {};
  const words = SIGN_WORDS[answer];
  const typing = entryProps({
    text,
    isDraft,
    onDraft: (typed) => setEntry(workspace, answer, { text: typed, isDraft: true }),
    onDone: (typed) => enterText(workspace, answer, typed),
    takesWhole: (pasted) => readDriverLines(pasted) !== undefined,
  });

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
          <div className="answer-fields">
            <span className="field-box">
              <input id={id} {...typing} aria-invalid={fault !== undefined} aria-describedby={`${id}-mark`} />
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
      <Mark id={`${id}-mark`} subject={label} fault={fault} verdict={verdict} isDraft={isDraft && text !== ''} />
    </li>
  );
}
