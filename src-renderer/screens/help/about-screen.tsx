import { useSuspenseQuery } from '@tanstack/react-query';
import type { Library } from '../../../src-main/contract/credits.ts';
import { useData } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Card, Muted, Page, Stack } from '../../ui/layout.tsx';
import styles from './help.module.css';
import { text } from './text.ts';

async function readLibraries() {
  return (await (await fetch('/libraries.json')).json()) as Library[];
}

export function AboutScreen() {
  const t = useText(text);
  const { version } = useData('app.info');
  const references = useData('references.list').filter(({ shipped }) => shipped);
  const { data: libraries } = useSuspenseQuery({ queryKey: ['libraries'], queryFn: readLibraries });
  return (
    <Page narrow title={t.about} description={t.version(version)}>
      <Card title={t.method}>{t.methodCredit}</Card>
      <Card title={t.terms}>{t.licence}</Card>
      <Card title={t.corpora}>
        <Stack>
          {references.map(({ id, card }) => (
            <div key={id} lang="en">
              <h3>{card.name}</h3>
              <p>{card.source}</p>
              <Muted>{card.licence}</Muted>
            </div>
          ))}
        </Stack>
      </Card>
      <Card title={t.libraries} description={t.runtime}>
        <div lang="en">
          {libraries.map(({ name, version, licence, text }) => (
            <details key={name + version} className={styles.library}>
              <summary>
                {name} {version} <Muted>{licence}</Muted>
              </summary>
              <pre>{text || licence}</pre>
            </details>
          ))}
        </div>
      </Card>
    </Page>
  );
}
