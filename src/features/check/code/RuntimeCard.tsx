import type { ReactElement } from 'react';
import type { Language } from '../../../core/assignments/assignment.js';
import { Button } from '../../../ui/Button.js';
import { onFirstClick } from '../../../ui/first-click.js';
import { loadRuntime, useRuntimes } from './runtime.js';

const megabytes = (bytes: number): string => `${Math.max(Math.round(bytes / 1e6), 1)} MB`;

/** Stands where the report will be, until the runtime is here. */
export function RuntimeCard({ language }: { language: Language }): ReactElement | undefined {
  const state = useRuntimes((all) => all[language]);
  const name = language === 'python' ? 'Python' : 'the C++ compiler';
  if (state?.stage !== 'fetching' && state?.stage !== 'stopped') return undefined;
  const isFetching = state.stage === 'fetching';
  return (
    <section className="callout plain stack" aria-label="Download">
      {isFetching ? (
        <label>
          <h3>
            Fetching {name}, {megabytes(state.bytes)}
          </h3>
          <progress value={state.fetched} max={state.bytes} />
        </label>
      ) : state.fault ? (
        <p role="alert">
          <strong>The page could not fetch {name}.</strong> {state.fault}
        </p>
      ) : (
        <h3>Your code needs {name} to run here</h3>
      )}
      <p className="note">It comes from this site once, and then works offline. Your code stays on your computer.</p>
      <div className="row">
        <Button
          label={isFetching ? 'Cancel' : `Fetch it${state.bytes ? ` (${megabytes(state.bytes)})` : ''}`}
          className={isFetching ? '' : 'primary'}
          onClick={onFirstClick(() => (isFetching ? state.cancel() : loadRuntime(language)))}
        />
      </div>
    </section>
  );
}
