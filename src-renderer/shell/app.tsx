import { useEffect } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useData } from '../api/hooks.ts';
import { regionalTag } from '../locales/regional-tag.ts';
import { VaultGate } from '../screens/vault/vault-gate.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { Failsafe } from './failsafe.tsx';
import { onDemand } from './on-demand.ts';

const Shell = onDemand('Shell', () => import('./shell.tsx'));

/**
 * There is no Suspense boundary, on purpose: React then keeps the last screen until the next one has its
 * data, where a fallback would flash, and stay for at least 300 ms.
 */
export function App() {
  const { preferences, region } = useData('app.info');
  const { locale } = preferences;
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);

  return (
    <I18nProvider locale={regionalTag(locale, region)}>
      <Failsafe>
        <VaultGate>
          <Shell />
        </VaultGate>
      </Failsafe>
      <Toasts />
    </I18nProvider>
  );
}
