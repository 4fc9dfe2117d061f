import { basename } from 'node:path';
import type { Clinic } from '../clinic.ts';
import { writeExport } from './files.ts';

interface Delivery {
  /** Null for the research export, which is about many. */
  readonly patientId: string | null;
  readonly fileName: string;
}

/** Asks where to save, and logs the export before anything leaves. Null if the user cancels. */
export async function chooseDestination(
  { desktop, store, closing }: Clinic,
  { patientId, fileName }: Delivery,
): Promise<string | null> {
  const path = await desktop.chooseSavePath(fileName);
  // The app may have locked while the dialog was open.
  closing.throwIfAborted();
  if (path !== null) store.accessLog.add(patientId === null ? 'research-export' : 'export', patientId);
  return path;
}

/** Makes the file once the user has said where it goes. */
export async function deliver(
  clinic: Clinic,
  delivery: Delivery,
  make: () => Uint8Array | Promise<Uint8Array>,
  onSaved?: (fileName: string, bytes: Uint8Array) => void,
): Promise<string[]> {
  const path = await chooseDestination(clinic, delivery);
  if (path === null) return [];
  const bytes = await make();
  clinic.closing.throwIfAborted();
  await writeExport(path, bytes);
  onSaved?.(basename(path), bytes);
  return [basename(path)];
}
