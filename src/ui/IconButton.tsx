import type { LucideIcon } from 'lucide-react';
import { useMemo, type ButtonHTMLAttributes, type ReactElement } from 'react';

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  icon: LucideIcon;
}

export function IconButton({ label, icon: Icon, className = 'quiet', ...button }: IconButtonProps): ReactElement {
  // A player's and a map's buttons are rendered in every frame of a drag.
  const icon = useMemo(() => <Icon />, [Icon]);
  return (
    <button type="button" className={`button icon ${className}`} aria-label={label} title={label} {...button}>
      {icon}
    </button>
  );
}
