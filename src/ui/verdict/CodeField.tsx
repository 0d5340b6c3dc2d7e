import { useId, type ComponentProps, type ReactElement } from 'react';
import './verdict.css';

/** A field would take seconds to lay out a longer text, and none is ever mended by hand. */
export const LONGEST_SHOWN = 100_000;

/** A field for rows of a grid, or for what a program printed. */
export function CodeField({ label, ...field }: { label: string } & ComponentProps<'textarea'>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} className="code-field" wrap="off" spellCheck={false} autoCapitalize="off" {...field} />
    </div>
  );
}
