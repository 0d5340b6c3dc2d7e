import type { ReactElement } from 'react';
import type { Language } from '../../../core/assignments/assignment.js';
import { loadRuntime, type RuntimeState } from './runtime.js';

const megabytes = (bytes: number): string => `${Math.max(Math.round(bytes / 1e6), 1)} MB`;

/** Stands where the report will be, until the runtime is here. */
export function RuntimeCard({
  language,
  state,
}: {
  language: Language;
  state?: RuntimeState;
}): ReactElement | undefined {
  const name = language === 'python' ? 'Python' : 'the C++ compiler';
  if (state?.stage !== 'fetching' && state?.stage !== 'stopped') return undefined;
  return (
    <section className="callout plain stack runtime" aria-label="Download">
      {state.stage === 'fetching' ? (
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
        {state.stage === 'fetching' ? (
          <button key="cancel" type="button" className="button" onClick={({ detail }) => detail < 2 && state.cancel()}>
            Cancel
          </button>
        ) : (
          <button
            type="button"
            className="button primary"
            onClick={({ detail }) => detail < 2 && loadRuntime(language)}
          >
            Fetch it{state.bytes ? ` (${megabytes(state.bytes)})` : ''}
          </button>
        )}
      </div>
    </section>
  );
}
