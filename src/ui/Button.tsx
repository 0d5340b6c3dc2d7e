import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  label: string;
  icon?: LucideIcon;
}

export function Button({ label, icon: Icon, className = '', ...button }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${className}`} {...button}>
      {Icon && <Icon />}
      {label}
    </button>
  );
}
