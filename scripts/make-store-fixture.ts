/** Writes a small store of the present format, in a synthetic voice, for later releases to prove that they open. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeWav } from '../src-main/audio/wav.ts';
import { protocolDetailsOf } from '../src-main/clinic/protocols.ts';
import { ReferenceShelf } from '../src-main/clinic/references/shelf.ts';
import { scoreStoredSession } from '../src-main/clinic/scoring/score-stored-session.ts';
import { newSecretCode } from '../src-main/contract/secrets.ts';
import { ENGINE_VERSION } from '../src-main/engine/analysis.ts';
import { type Emotion, perEmotion } from '../src-main/engine/emotion.ts';
import { synthesiseTake } from '../src-main/engine/synthesis/synthesise-take.ts';
import { packageFile } from '../src-main/package-files.ts';
import { serialiseReference } from '../src-main/reference/file.ts';
import { DataFolder } from '../src-main/store/data-folder.ts';
import { formatOf } from '../src-main/store/migrations.ts';
import { storeOn } from '../src-main/store/store.ts';
import { analyseSound } from '../src-main/workers/analyse-sound.ts';

const folder = new DataFolder(mkdtempSync(join(tmpdir(), 'prosodia-fixture-')));
const { db } = await folder.create({
  passphrase: 'a passphrase for tests only',
  recoveryKey: newSecretCode(),
});
const store = storeOn(db);
const references = new ReferenceShelf(store);
const [date, at] = ['2027-01-04', '2027-01-04T10:00:00.000Z'];
const speak = (emotion: Emotion, sentence: number) => synthesiseTake({ emotion, sentence, syllables: 5 });

const { id: patientId } = store.patients.add({
  role: 'patient',
  identifier: 'FIXTURE',
  name: 'Paciente sintético',
  birthDate: null,
  language: 'en',
  diagnosis: 'None: this is not a person',
  onset: null,
  consent: { recording: true, research: true },
  notes: 'Test data.',
  goals: perEmotion(() => ''),
  referenceId: 'en',
  archived: false,
  synthetic: true,
});
const protocol = protocolDetailsOf(store, 'en');
const { id: sessionId } = store.sessions.add({
  patientId,
  date,
  phase: 'baseline',
  notes: '',
  origin: 'imported',
  protocol,
  microphone: 'Synthesiser',
  finished: true,
});
for (const [index, emotion] of (['neutral', 'neutral', 'neutral', 'angry'] as const).entries()) {
  const label = { emotion, sentence: index + 1, trim: null, exclusion: null };
  const wav = encodeWav(speak(emotion, label.sentence));
  const take = store.takes.add(
    { ...label, emotion: 'sad', sessionId, fileName: 'take.wav', capture: null },
    wav,
  );
  store.takes.relabel(take.id, label);
  store.ratings.put({ takeId: take.id, listener: 'Test listener', heard: emotion, at });
}
await scoreStoredSession({ store, references, closing: new AbortController().signal }, sessionId);

const target = { patientId, emotion: 'happy', sentence: protocol.sentences[0].text } as const;
const sound = speak('happy', 1);
const analysis = await analyseSound(sound);
store.modelTakes.put(target, encodeWav(sound));
store.practice.add(
  {
    ...target,
    at,
    cueing: 'verbal',
    distance: null,
    referenceVersion: references.get('en').id,
    engineVersion: ENGINE_VERSION,
    analysis,
  },
  encodeWav(sound),
);
store.reports.add(
  {
    patientId,
    kind: 'session',
    format: 'pdf',
    locale: 'en',
    from: date,
    to: date,
    fileName: 'test.pdf',
    issuedAt: at,
  },
  Buffer.from('The store never reads a report.'),
);
store.reports.saveDraft(patientId, sessionId, { interpretation: 'Test data.', plan: null, basis: '' });
store.protocols.add({ ...protocol, name: 'Test protocol' });
const german = references.get('de');
store.references.add({ id: german.id, card: german.card, file: serialiseReference(german) });
store.settings.put({ ...store.settings.get(), clinicName: 'Test clinic' });
store.accessLog.add('view', patientId);

const fixture = packageFile(`test/fixtures/store-format-${formatOf(db)}`);
store.close();
cpSync(folder.records, fixture, { recursive: true });
rmSync(folder.path, { recursive: true });
