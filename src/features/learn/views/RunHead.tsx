import { memo, type ReactElement } from 'react';
import { formatCount } from '../../../formats/numbers.js';
import { setVariant } from '../boards.js';
import { tracesOf, type Frame } from '../model/traces.js';
import { COUNTERS_BY_VARIANT, NAME_BY_VARIANT, variantsOf, type Variant } from '../model/variants.js';
import { useLearn } from '../state.js';
import { useLatestPress } from './use-latest-press.js';

const VariantChoice = memo(function VariantChoice({ lane }: { lane: number }): ReactElement {
  const algorithm = useLearn((state) => state.algorithm);
  const variants = useLearn((state) => state.variants);
  const isProjecting = useLearn((state) => state.isProjecting);
  const press = useLatestPress();
  if (isProjecting) return <h2>{NAME_BY_VARIANT[variants[lane]]}</h2>;
  return (
    <div className="field" {...press.handlers}>
      <select
        aria-label={variants.length > 1 ? `${['Left', 'Right'][lane]} variant` : 'Variant'}
        value={variants[lane]}
        onChange={({ target }) => {
          setVariant(lane, target.value as Variant);
          // After a click, the arrows step, and do not choose the next variant.
          if (press.isByPointer()) target.blur();
        }}
      >
        {variantsOf(algorithm).map((variant) => (
          <option key={variant} value={variant}>
            {NAME_BY_VARIANT[variant]}
          </option>
        ))}
      </select>
    </div>
  );
});

/** A run's variant and its counters. The bars of two runs share a scale. */
export function RunHead({ frames, lane = 0 }: { frames: Frame[]; lane?: number }): ReactElement {
  const variant = useLearn((state) => state.variants[lane]);
  const traces = useLearn(tracesOf);
  return (
    <div className={`run-head lane-${lane}`}>
      <VariantChoice lane={lane} />
      <dl>
        {COUNTERS_BY_VARIANT[variant].map((name, counter) => {
          const value = frames[lane].work[counter];
          const most = Math.max(...[...traces, ...frames].map(({ work }) => work[counter]), 1);
          return (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <span style={{ minWidth: `${formatCount(most).length}ch` }}>{formatCount(value)}</span>
                <span className="run-bar">
                  <span style={{ scale: `${value / most} 1` }} />
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
