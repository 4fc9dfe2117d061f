import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { IconButton } from './button.tsx';
import styles from './popup.module.css';

/** Opens from a "…" button named `label`. */
export function Menu({ label, size, children }: { label: string; size?: 'small'; children: ReactNode }) {
  return (
    <Aria.MenuTrigger>
      <IconButton icon={Ellipsis} label={label} size={size} />
      <Aria.Popover className={styles.popover} placement="bottom end" offset={4}>
        <Aria.Menu className={styles.list}>{children}</Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  onAction: () => void;
  danger?: boolean;
  isDisabled?: boolean;
  children: string;
}

export function MenuItem({ icon: Icon, danger, children, ...props }: MenuItemProps) {
  return (
    <Aria.MenuItem {...props} textValue={children} className={styles.item} data-danger={danger || undefined}>
      <Icon />
      <span>{children}</span>
    </Aria.MenuItem>
  );
}
