import { localised } from '../../src-main/engine/locale.ts';

export const text = localised({
  en: {
    microphone: 'Microphone',
    level: 'Microphone level',
    retry: 'Try again',
    stages: { recording: 'Listening…', saving: 'Saving…' },
    consent: 'The patient consents to being recorded',
  },
  es: {
    microphone: 'Micrófono',
    level: 'Nivel del micrófono',
    retry: 'Reintentar',
    stages: { recording: 'Escuchando…', saving: 'Guardando…' },
    consent: 'El paciente consiente en que se le grabe',
  },
});
