import { type ReactNode, useId } from 'react';
import * as Aria from 'react-aria-components';
import type { Option } from './select.tsx';
import styles from './tabs.module.css';

interface TabsProps<Id> {
  label: string;
  tabs: readonly Option<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  /** The content of the chosen tab. */
  children: ReactNode;
}

/** The panel is not React Aria's, which lays out and searches all its content at every change within it. */
export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>) {
  const panelId = `${useId()}-${value}`;
  return (
    <div className={styles.tabs}>
      <Aria.Tabs selectedKey={value} onSelectionChange={(id) => onChange(id as Id)} className={styles.bar}>
        <Aria.TabList aria-label={label} className={styles.list}>
          {tabs.map((tab) => (
            <Aria.Tab
              key={tab.id}
              id={tab.id}
              className={styles.tab}
              render={(props) => (
                <div {...(props as object)} aria-controls={tab.id === value ? panelId : undefined} />
              )}
            >
              {tab.icon}
              {tab.label}
            </Aria.Tab>
          ))}
        </Aria.TabList>
      </Aria.Tabs>
      <div
        key={value}
        id={panelId}
        role="tabpanel"
        aria-label={tabs.find(({ id }) => id === value)?.label}
        className={styles.panel}
      >
        {children}
      </div>
    </div>
  );
}
