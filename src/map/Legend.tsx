import { memo, type ReactElement } from 'react';
import { swatchCss, type LegendEntry } from './legend.js';

export const Legend = memo(function Legend({ entries }: { entries: LegendEntry[] }): ReactElement {
  return (
    <ul className="legend row" aria-label="Legend">
      {entries.map((entry) => {
        const swatch = <span className={`swatch ${entry.pattern}`} style={{ background: swatchCss(entry) }} />;
        return entry.ends ? (
          <li key={entry.text} className="inline">
            <b>{entry.text}</b> {entry.ends[0]} {swatch}
            <span className="unseen">to</span> {entry.ends[1]}
          </li>
        ) : (
          <li key={entry.text} className="inline">
            {swatch}
            {entry.text}
          </li>
        );
      })}
    </ul>
  );
});
