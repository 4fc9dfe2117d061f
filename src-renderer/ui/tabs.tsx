import type { ReactNode } from 'react';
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

export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>) {
  return (
    <Aria.Tabs selectedKey={value} onSelectionChange={(id) => onChange(id as Id)} className={styles.tabs}>
      <Aria.TabList aria-label={label} className={styles.list}>
        {tabs.map((tab) => (
          <Aria.Tab key={tab.id} id={tab.id} className={styles.tab}>
            {tab.icon}
            {tab.label}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      <Aria.TabPanel key={value} id={value} className={styles.panel}>
        {children}
      </Aria.TabPanel>
    </Aria.Tabs>
  );
}
