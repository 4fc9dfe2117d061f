import type { Key, ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import styles from './table.module.css';
import { useInSlices } from './use-in-slices.ts';

export interface Column<Row> {
  readonly header: ReactNode;
  readonly cell: (row: Row) => ReactNode;
  /** `end` for numbers. */
  readonly align?: 'end';
  /** In rem, to line up tables that stand above one another. */
  readonly width?: number;
  /** For a column of buttons: as narrow as its content, with a header for screen readers only. */
  readonly controls?: boolean;
}

interface TableProps<Row> {
  label: string;
  /** Stands under the table. */
  note?: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  /** Makes the first column that is not `controls` a button, which a click anywhere on the row presses. */
  onOpen?: (row: Row) => void;
}

/** A native table, which screen readers read best. */
export function Table<Row>({ label, note, columns, rows, rowKey, onOpen }: TableProps<Row>) {
  const naming = columns.findIndex(({ controls }) => !controls);
  const shown = useInSlices(rows);
  return (
    <table className={styles.table} aria-label={label}>
      {note && <caption>{note}</caption>}
      <thead>
        <tr>
          {columns.map(({ header, align, width, controls }, index) => (
            <th
              key={index}
              scope="col"
              style={{ width: width && `${width}rem` }}
              data-align={align}
              data-controls={controls}
            >
              {controls ? <VisuallyHidden>{header}</VisuallyHidden> : header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((row) => (
          <tr key={rowKey(row)} data-opens={onOpen && true}>
            {columns.map(({ cell, align, controls }, index) =>
              index === naming ? (
                <th key={index} scope="row">
                  {onOpen ? (
                    <button type="button" className={styles.open} onClick={() => onOpen(row)}>
                      {cell(row)}
                    </button>
                  ) : (
                    cell(row)
                  )}
                </th>
              ) : (
                <td key={index} data-align={align} data-controls={controls}>
                  {cell(row)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
