import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import styles from './layout.module.css';

interface Titled {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({
  level: Level,
  id,
  title,
  description,
  actions,
}: Titled & { level: 'h1' | 'h2'; id?: string }) {
  return (
    <div className={styles.heading}>
      <div>
        <Level id={id} tabIndex={-1}>
          {title}
        </Level>
        {description && <div className={styles.description}>{description}</div>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** A screen of its own, with the window's one `h1`. A patient's tabs already stand in one. */
export function Page({ children, narrow, ...heading }: Titled & { narrow?: boolean }) {
  return (
    <div className={styles.page} data-narrow={narrow || undefined}>
      <Heading level="h1" {...heading} />
      {children}
    </div>
  );
}

/** `flush` lets a table run to the edges. */
export function Card({ children, flush, title, ...heading }: Partial<Titled> & { flush?: boolean }) {
  const id = useId();
  return (
    <section className={styles.card} data-flush={flush || undefined} aria-labelledby={title ? id : undefined}>
      {title && <Heading level="h2" id={id} title={title} {...heading} />}
      {children}
    </section>
  );
}

interface Spaced {
  /** A step of the spacing scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
  children: ReactNode;
}

export function Stack({ gap = 4, children }: Spaced) {
  return (
    <div className={styles.stack} style={{ gap: `var(--space-${gap})` }}>
      {children}
    </div>
  );
}

export function Row({
  gap = 2,
  justify,
  align,
  children,
}: Spaced & { justify?: 'end' | 'center' | 'space-between'; align?: 'start' | 'end' }) {
  return (
    <div
      className={styles.row}
      style={{ gap: `var(--space-${gap})`, justifyContent: justify, alignItems: align }}
    >
      {children}
    </div>
  );
}

/** Equal columns, which wrap when they would be narrower than `min` rem. */
export function Columns({ gap = 4, min = 12, children }: Spaced & { min?: number }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}rem, 100%), 1fr))`;
  return (
    <div className={styles.columns} style={{ gap: `var(--space-${gap})`, gridTemplateColumns }}>
      {children}
    </div>
  );
}

/** A wide column and a narrow one, or one above the other in a small window. */
export function Split({ children }: { children: [main: ReactNode, aside: ReactNode] }) {
  return <div className={styles.split}>{children}</div>;
}

export function Muted({ children }: { children: ReactNode }) {
  return <span className={styles.muted}>{children}</span>;
}

/** With `figures`, the values are short and line up at the right. */
export function Facts({
  items,
  figures,
}: {
  figures?: boolean;
  items: readonly (readonly [label: string, value: ReactNode])[];
}) {
  return (
    <dl className={styles.facts} data-figures={figures}>
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Says why there is nothing to show, and what to do next. */
export function EmptyState({
  icon: Icon,
  title,
  children,
  actions,
}: Omit<Titled, 'description'> & { icon: LucideIcon }) {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {actions && <Row justify="center">{actions}</Row>}
    </div>
  );
}
