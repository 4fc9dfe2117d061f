import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';
import styles from './button.module.css';

interface BaseProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  /** One `primary` a screen. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'link';
  size?: 'small' | 'medium' | 'large';
  ref?: Ref<HTMLButtonElement>;
}

/** React Aria's own pending state leaves a nameless image behind for screen readers once the button is gone. */
const PENDING = { 'aria-disabled': true, type: 'button', onPress: undefined } as const;

export function Button({
  variant = 'secondary',
  size = 'medium',
  icon: Icon,
  isPending,
  children,
  ...props
}: BaseProps & { icon?: LucideIcon; children?: ReactNode }) {
  return (
    <AriaButton
      {...props}
      {...(isPending && PENDING)}
      className={styles.button}
      data-variant={variant}
      data-size={size}
      data-square={children === undefined || undefined}
    >
      {isPending ? <LoaderCircle className={styles.spinner} /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function IconButton({
  label,
  variant = 'quiet',
  ...props
}: BaseProps & { icon: LucideIcon; label: string }) {
  return (
    <TooltipTrigger delay={600}>
      <Button {...props} variant={variant} aria-label={label} />
      <Tooltip className={styles.tooltip} offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
