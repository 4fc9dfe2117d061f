import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './choice.module.css';
import field from './field.module.css';
import { FieldParts } from './field.tsx';
import type { ChoiceProps } from './select.tsx';

export function Checkbox({
  children,
  ...props
}: Omit<Aria.CheckboxFieldProps, 'children'> & { children?: ReactNode }) {
  return (
    <Aria.CheckboxField {...props}>
      <Aria.CheckboxButton className={styles.checkbox}>
        <span className={styles.box}>{props.isIndeterminate ? <Minus /> : <Check />}</span>
        {children}
      </Aria.CheckboxButton>
    </Aria.CheckboxField>
  );
}

/** One of a few short options, all in view. */
export function Segmented<Id extends string>({
  options,
  value,
  onChange,
  isDisabled,
  ...parts
}: ChoiceProps<Id>) {
  return (
    <Aria.RadioGroup
      className={field.field}
      orientation="horizontal"
      value={value}
      onChange={(id) => onChange(id as Id)}
      isDisabled={isDisabled}
    >
      <FieldParts {...parts}>
        <div className={styles.segments}>
          {options.map(({ id, label, icon }) => (
            <Aria.RadioField key={id} value={id}>
              <Aria.RadioButton className={styles.segment}>
                {icon}
                {label}
              </Aria.RadioButton>
            </Aria.RadioField>
          ))}
        </div>
      </FieldParts>
    </Aria.RadioGroup>
  );
}
