import { Search, X } from 'lucide-react';
import type { Ref } from 'react';
import * as Aria from 'react-aria-components';
import { Button } from './button.tsx';
import styles from './field.module.css';
import { FieldParts, type FieldProps } from './field.tsx';

/** With `rows`, it takes several lines. */
export function TextField({
  label,
  hideLabel,
  description,
  placeholder,
  rows,
  ...props
}: FieldProps & Aria.TextFieldProps & { placeholder?: string; rows?: number }) {
  return (
    <Aria.TextField {...props} className={styles.field}>
      <FieldParts {...{ label, hideLabel, description }}>
        {rows ? (
          <Aria.TextArea className={styles.control} rows={rows} placeholder={placeholder} />
        ) : (
          <Aria.Input className={styles.control} placeholder={placeholder} />
        )}
      </FieldParts>
    </Aria.TextField>
  );
}

export function SearchField({
  label,
  inputRef,
  ...props
}: Aria.SearchFieldProps & { label: string; inputRef?: Ref<HTMLInputElement> }) {
  return (
    <Aria.SearchField {...props} aria-label={label} className={styles.search}>
      {({ isEmpty }) => (
        <>
          <Search />
          <Aria.Input ref={inputRef} className={styles.control} placeholder={label} />
          {!isEmpty && <Button variant="quiet" size="small" icon={X} />}
        </>
      )}
    </Aria.SearchField>
  );
}
