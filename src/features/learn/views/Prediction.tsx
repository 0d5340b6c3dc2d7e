import { useRef, type ReactElement } from 'react';
import { Button } from '../../../ui/Button.js';
import { isElsewhere } from '../../../ui/is-elsewhere.js';
import { useListener } from '../../../ui/use-listener.js';
import { NAME_BY_VARIANT } from '../model/variants.js';
import { goToQuestion, nameOfChoice, nextQuestion, openQuestion, predict, setPredicting } from '../player.js';
import { useLearn } from '../state.js';
import { useLatestPress } from './use-latest-press.js';
import { useLetters } from './use-quiz.js';

export function Prediction(): ReactElement {
  const question = useLearn(openQuestion);
  const hasMore = useLearn((state) => nextQuestion(state) !== undefined);
  const verdict = useLearn((state) => state.verdict);
  const { right, asked } = useLearn((state) => state.score);
  const variants = useLearn((state) => state.variants);
  const letters = useLetters();
  const press = useLatestPress();
  const wayOn = useRef<HTMLButtonElement>(null);

  useListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isElsewhere(event)) return;
    const choice = letters.find(({ text }) => text === event.key.toUpperCase());
    if (!choice) return;
    event.preventDefault();
    predict(choice.cell);
  });

  const tone = verdict?.isRight === undefined ? '' : verdict.isRight ? 'good' : 'warn';
  const about = variants.length > 1 ? `${NAME_BY_VARIANT[variants[0]]}: ` : '';
  const waiting = hasMore ? 'Step on to the next question.' : 'No more questions.';
  return (
    <div
      className={`callout row learn-prediction ${tone}`}
      role="group"
      aria-label="Prediction"
      {...press.handlers}
      onClickCapture={(event) => press.isRepeat() && event.stopPropagation()}
    >
      <p role="status">{verdict?.text ?? (question ? about + question.text : waiting)}</p>
      <div className="learn-choices">
        {question &&
          letters.map(({ cell, text }) => (
            <button
              key={text}
              type="button"
              className="button"
              onClick={() => {
                // This button is about to go, and the focus must not go with it.
                wayOn.current!.focus();
                predict(cell);
              }}
            >
              <b>{text}</b> {nameOfChoice(question, cell)}
            </button>
          ))}
      </div>
      <span className="push">{asked > 0 && `${right} of ${asked} right`}</span>
      <Button
        ref={wayOn}
        label={question ? 'Show answer' : hasMore ? 'Next question' : 'Start again'}
        className={question && 'quiet'}
        onClick={() => (question ? predict() : hasMore ? goToQuestion() : setPredicting(true))}
      />
    </div>
  );
}
