import type { ReactElement } from 'react';
import { create } from 'zustand';
import { MAX_SEED_LENGTH, NAME_BY_TRAP, TRAPS, type Recipe } from '../../core/random-terrain/recipe.js';
import { MAX_CELLS } from '../../formats/limits.js';
import { openRandom } from '../../sources/open.js';
import { Checkbox } from '../../ui/Checkbox.js';
import { NumberField } from '../../ui/NumberField.js';
import { TextField } from '../../ui/TextField.js';

/** It outlasts the picker, so that another terrain of the same kind is one click away. */
const useForm = create<Omit<Recipe, 'version'>>(() => ({ seed: '', rows: 8, cols: 10, traps: [...TRAPS] }));

export function RandomForm(): ReactElement {
  const form = useForm();
  const { seed, rows, cols, traps } = form;
  const set = useForm.setState;
  return (
    <form className="callout stack" aria-label="Random terrain" action={() => void openRandom(form)}>
      <div className="form-fields">
        <NumberField label="Rows" wholeRange={[1, MAX_CELLS]} value={rows} onChange={(rows) => set({ rows })} />
        <NumberField label="Columns" wholeRange={[1, MAX_CELLS]} value={cols} onChange={(cols) => set({ cols })} />
        <TextField
          label="Seed"
          placeholder="A new one"
          autoCapitalize="off"
          spellCheck={false}
          maxLength={MAX_SEED_LENGTH}
          value={seed}
          onChange={(seed) => set({ seed })}
        />
      </div>
      <div className="row traps" role="group" aria-label="Traps">
        {TRAPS.map((trap) => (
          <Checkbox
            key={trap}
            label={NAME_BY_TRAP[trap]}
            checked={traps.includes(trap)}
            onChange={(isOn) => set({ traps: isOn ? [...traps, trap] : traps.filter((each) => each !== trap) })}
          />
        ))}
      </div>
      <div className="row">
        <button className="button primary">Make the terrain</button>
        <p className="note">The same seed, size and traps always make the same one. Try 500 × 800 for a coast.</p>
      </div>
    </form>
  );
}
