import type { ReactElement } from 'react';
import { countOf } from '../../../formats/numbers.js';
import { Button } from '../../../ui/Button.js';
import { CodeField, LONGEST_SHOWN } from '../../../ui/verdict/CodeField.js';
import { setOutput, type Output } from './outputs.js';

/** The whole output stays in the field, so its count can be retyped without losing its grid. */
export function OutputField({ gridId, output: { text, isDraft } }: { gridId: string; output: Output }): ReactElement {
  const isTooLong = text.length > LONGEST_SHOWN;
  const finish = (): void => void (isDraft && setOutput(gridId, { text }));
  return (
    <>
      <CodeField
        label="Your program’s output on this grid, or its count"
        rows={text.trim().includes('\n') ? 6 : 2}
        readOnly={isTooLong}
        value={isTooLong ? `${countOf(text.length, 'character')} of output` : text}
        onChange={({ target }) => setOutput(gridId, { text: target.value, isDraft: true })}
        onPaste={(event) => {
          // Several lines are a new run's output, which takes the place of the last.
          const pasted = event.clipboardData.getData('text/plain');
          if (text && !/[\r\n]/.test(pasted.trim())) return;
          event.preventDefault();
          setOutput(gridId, { text: pasted });
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !/^\s*\d+\s*$/.test(text)) return;
          event.preventDefault();
          finish();
        }}
      />
      {text && (
        <div className="row">
          <Button label="Check it" className={isDraft ? 'primary' : ''} aria-disabled={!isDraft} onClick={finish} />
          <Button
            label="Clear"
            aria-label="Clear the output"
            className="quiet"
            onClick={() => setOutput(gridId, { text: '' })}
          />
        </div>
      )}
    </>
  );
}
