import { hash } from 'node:crypto';
import { tidyCode } from '../contract/secrets.ts';
import { Problem } from '../engine/problem.ts';
import { type Connection, type DatabaseFile, only, withConnection } from './connection.ts';
import { stillStored } from './erasure.ts';
import { flush, publish } from './files.ts';
import { migrate, pendingMigrations } from './migrations.ts';
import { copyPatient } from './patient-rows.ts';
import { patients } from './patients.ts';
import { hasCode } from './problems.ts';

/** A database of one patient. Its code is random and travels apart from it. */
export interface HandOverFile {
  readonly path: string;
  readonly code: string;
}

const databaseOf = ({ path, code }: HandOverFile): DatabaseFile => ({
  path,
  key: hash('sha256', `Prosodia hand-over ${tidyCode(code)}`, 'buffer'),
});

export async function handOver(db: Connection, patientId: string, file: HandOverFile): Promise<void> {
  only(stillStored(db, [patientId]));
  await publish(file.path, async (path) => {
    const fill = async (target: Connection) => {
      // The draft is thrown away after a crash, so one flush at the end is enough.
      target.script('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
      migrate(target);
      await copyPatient(db, target, patientId);
    };
    await withConnection(databaseOf({ ...file, path }), fill, 'new');
    await flush(path);
  });
}

/** Returns the patient's id. The file is only read. */
export async function takeIn(db: Connection, file: HandOverFile): Promise<string> {
  const read = async (source: Connection) => {
    if (pendingMigrations(source).length > 0) throw unreadable();
    const { id: patientId, identifier } = only(patients(source).list());
    const residents = patients(db).list();
    if (residents.some(({ id }) => id === patientId)) throw alreadyHere();
    if (patients(db).isIdentifierTaken(identifier)) {
      throw identifierTaken(identifier);
    }
    await copyPatient(source, db, patientId);
    return patientId;
  };
  return withConnection(databaseOf(file), read, 'read-only').catch((error: unknown) => {
    throw hasCode(error, 'damaged-store') ? unreadable() : error;
  });
}

const unreadable = () =>
  new Problem('unreadable-hand-over', {
    en: 'The code does not open this file, or the file is incomplete. Check the code, or ask your colleague to send the file again.',
    es: 'El código no abre este archivo, o el archivo está incompleto. Revise el código o pida a su colega que lo envíe de nuevo.',
  });

const alreadyHere = () =>
  new Problem('patient-already-here', {
    en: 'This patient is already in your records, perhaps archived, and nothing was changed. To replace your copy, erase it first.',
    es: 'Este paciente ya está en sus registros, quizá archivado, y no se ha cambiado nada. Para sustituir su copia, bórrela antes.',
  });

const identifierTaken = (identifier: string) =>
  new Problem('identifier-taken', {
    en: `One of your records, perhaps an archived one, has this patient’s identifier, “${identifier}”. Give yours another and try again.`,
    es: `Uno de sus registros, quizá archivado, tiene el identificador de este paciente, «${identifier}». Cambie el del suyo e inténtelo de nuevo.`,
  });
