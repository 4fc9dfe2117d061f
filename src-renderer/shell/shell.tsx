import { useDeferredValue, useEffect, useRef, useState } from 'react';
import { refresh } from '../api/cache.ts';
import { useData, useEvent } from '../api/hooks.ts';
import { Home } from '../screens/patients/home.tsx';
import { toasts } from '../ui/toast-queue.ts';
import { DemoBanner } from './demo-banner.tsx';
import { Failsafe } from './failsafe.tsx';
import { PatientFrame } from './patient-frame.tsx';
import { navigate, type Route, useRoute } from './route.ts';
import * as screens from './screens.ts';
import styles from './shell.module.css';
import { Sidebar } from './sidebar.tsx';

export function Shell() {
  const route = useDeferredValue(useRoute());
  const [isAdding, setAdding] = useState(false);
  const isDemo = useData('vault.status').state === 'demo';
  const isFullWindow = route.screen === 'record' || route.screen === 'listeners';

  // A new screen starts at its top. If the control that led there is gone, its heading takes the focus.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    main.current?.scrollTo(0, 0);
    if (document.activeElement !== document.body) return;
    const heading = (selector: string) => main.current?.querySelector<HTMLElement>(`${selector}[tabindex]`);
    (heading('[role=tabpanel] h2') ?? heading('h1'))?.focus({ preventScroll: true });
  }, [route]);

  // Locking leaves nothing of any patient in the window.
  useEffect(
    () => () => {
      navigate({ screen: 'home' });
      toasts.clear();
      setTimeout(() => void refresh());
    },
    [],
  );

  useEvent('menu', (command) => {
    // A shortcut must not pull the screen from under a recording or a half-filled form.
    if (isFullWindow || document.querySelector('[data-modal]')) return;
    switch (command) {
      case 'new-patient':
        setAdding(true);
        break;
      case 'protocols':
      case 'references':
      case 'settings':
      case 'help':
      case 'about':
        navigate({ screen: command });
        break;
      case 'record':
      case 'import':
      case 'progress':
      case 'sessions':
      case 'practice':
      case 'reports':
        if ('patientId' in route) navigate({ screen: command, patientId: route.patientId });
    }
  });

  return (
    <div className={styles.shell}>
      {isDemo && <DemoBanner />}
      {!isFullWindow && <Sidebar route={route} canLock={!isDemo} onAddPatient={() => setAdding(true)} />}
      <main ref={main} className={styles.main}>
        <Failsafe resetOn={route}>
          <Screen route={route} onAddPatient={() => setAdding(true)} />
        </Failsafe>
      </main>
      {isAdding && <screens.PatientDialog onClose={() => setAdding(false)} />}
    </div>
  );
}

function Screen({ route, onAddPatient }: { route: Route; onAddPatient: () => void }) {
  if ('patientId' in route) return <PatientScreen key={route.patientId} route={route} />;
  switch (route.screen) {
    case 'home':
      return <Home onAddPatient={onAddPatient} />;
    case 'protocols':
      return <screens.ProtocolsScreen />;
    case 'references':
      return <screens.ReferencesScreen />;
    case 'settings':
      return <screens.SettingsScreen />;
    case 'help':
      return <screens.HelpScreen />;
    case 'about':
      return <screens.AboutScreen />;
  }
}

function PatientScreen({ route }: { route: Extract<Route, { patientId: string }> }) {
  const patient = useData('patients.get', { patientId: route.patientId });
  switch (route.screen) {
    case 'record':
      return <screens.RecordScreen patient={patient} sessionId={route.sessionId} />;
    case 'listeners':
      return <screens.ListenersScreen patient={patient} />;
    default:
      return <PatientFrame patient={patient} route={route} />;
  }
}
