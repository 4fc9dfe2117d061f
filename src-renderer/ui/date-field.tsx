import { type CalendarDate, getLocalTimeZone, parseDate, today } from '@internationalized/date';
import * as Aria from 'react-aria-components';
import { localised } from '../../src-main/engine/locale.ts';
import { useText } from '../locales/use-text.ts';
import styles from './field.module.css';
import { FieldParts, type FieldProps } from './field.tsx';

const text = localised({
  en: { future: 'This day has not come yet.', century: 'Write the year with four digits.' },
  es: { future: 'Este día aún no ha llegado.', century: 'Escriba el año con cuatro cifras.' },
});

interface DateFieldProps extends FieldProps {
  /** A calendar day, `2027-01-31`, no later than today. */
  value: string | null;
  onChange: (day: string | null) => void;
  isRequired?: boolean;
  /** Returns what is wrong with a day, if anything. */
  validate?: (day: string) => string | null;
}

export function currentDay(): string {
  return today(getLocalTimeZone()).toString();
}

export function DateField({ value, onChange, isRequired, validate, ...parts }: DateFieldProps) {
  const t = useText(text);
  return (
    <Aria.DateField<CalendarDate>
      className={styles.field}
      value={value === null ? null : parseDate(value)}
      onChange={(date) => onChange(date?.toString() ?? null)}
      isRequired={isRequired}
      shouldForceLeadingZeros
      validate={(date) =>
        date.year < 1900 ? t.century : date.toString() > currentDay() ? t.future : validate?.(date.toString())
      }
    >
      <FieldParts {...parts}>
        <Aria.DateInput className={styles.control}>
          {(segment) => <Aria.DateSegment segment={segment} className={styles.segment} />}
        </Aria.DateInput>
      </FieldParts>
    </Aria.DateField>
  );
}
