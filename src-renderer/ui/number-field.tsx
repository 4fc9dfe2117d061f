import * as Aria from 'react-aria-components';
import styles from './field.module.css';
import { FieldParts, type FieldProps } from './field.tsx';

/** Its value is NaN while it is empty. */
export function NumberField({ label, hideLabel, description, ...props }: FieldProps & Aria.NumberFieldProps) {
  return (
    <Aria.NumberField {...props} className={styles.field}>
      <FieldParts {...{ label, hideLabel, description }}>
        <Aria.Input className={styles.control} />
      </FieldParts>
    </Aria.NumberField>
  );
}
