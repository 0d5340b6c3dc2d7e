import { useId, type ComponentProps, type ReactElement } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (text: string) => void;
}

export function TextField({ label, onChange, ...input }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} autoComplete="off" onChange={({ target }) => onChange(target.value)} {...input} />
    </div>
  );
}
