import type { ReactElement } from 'react';
import { shownHeight } from '../../../formats/units.js';
import { NumberField, type NumberFieldProps } from '../../../ui/NumberField.js';
import { useUnits } from '../units.js';

/** Takes and gives metres, and shows the reader's units. */
export function HeightField({ value, onChange, ...field }: Omit<NumberFieldProps, 'unit'>): ReactElement {
  const units = useUnits();
  return (
    <NumberField
      key={units.system}
      {...field}
      unit={units.symbol}
      value={shownHeight(units, value)}
      onChange={(height) => onChange(units.toMetres(height))}
    />
  );
}
