import { usePrefetchQuery } from '@tanstack/react-query';
import { queryFor, useData } from '../api/hooks.ts';
import { Home } from '../screens/patients/home.tsx';
import { PatientFrame } from './patient-frame.tsx';
import type { Route } from './route.ts';
import * as screens from './screens.ts';

export function Screen({ route, onAddPatient }: { route: Route; onAddPatient: () => void }) {
  if ('patientId' in route) {
    return (
      <>
        {route.screen === 'progress' && <ReadAhead patientId={route.patientId} />}
        <PatientScreen key={route.patientId} route={route} />
      </>
    );
  }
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

/** Starts the longest read beside that of the patient, and not after it. */
function ReadAhead({ patientId }: { patientId: string }) {
  usePrefetchQuery(queryFor('progress.get', { patientId }));
  return null;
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
