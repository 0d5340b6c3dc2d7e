import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ToolButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: LucideIcon;
}

/** Where its toolbar is tight, only its icon shows. */
export function ToolButton({ label, icon: Icon, className = 'quiet', ...button }: ToolButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${className}`} aria-label={label} title={label} {...button}>
      <Icon />
      <span className="roomy-label">{label}</span>
    </button>
  );
}
