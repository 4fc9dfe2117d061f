import { useData } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Page } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AccessLogCard } from './access-log-card.tsx';
import { AppearanceCard } from './appearance-card.tsx';
import { BackupsCard } from './backups-card.tsx';
import { ClinicCard } from './clinic-card.tsx';
import { SecurityCard } from './security-card.tsx';
import { TakeInCard } from './take-in-card.tsx';
import { text } from './text.ts';

export function SettingsScreen() {
  const t = useText(text);
  const isDemo = useData('vault.status').state === 'demo';
  return (
    <Page title={t.title} narrow>
      {isDemo && <Notice>{t.demo}</Notice>}
      <ClinicCard />
      <AppearanceCard />
      {!isDemo && (
        <>
          <BackupsCard />
          <SecurityCard />
          <TakeInCard />
        </>
      )}
      <AccessLogCard />
    </Page>
  );
}
