import { randomUUID } from 'node:crypto';
import { only, type Connection } from './connection.ts';

export interface KeptReport {
  readonly id: string;
  readonly patientId: string;
  readonly kind: string;
  readonly format: string;
  readonly title: string;
  readonly fileName: string;
  /** An ISO 8601 instant. */
  readonly issuedAt: string;
}

/** What the therapist has written so far. */
export interface ReportDraft {
  readonly interpretation: string;
  readonly plan: string;
}

/** An issued report is never changed. A draft's `subject` is any key, such as a session's id. */
export function reports(db: Connection) {
  return {
    get: (id: string) =>
      only(
        db.all<KeptReport & { readonly bytes: Uint8Array }>('SELECT * FROM issued_reports WHERE id = ?', id),
      ),

    /** Newest first. */
    ofPatient: (patientId: string) =>
      db.all<KeptReport>(
        `SELECT id, patient_id, kind, format, title, file_name, issued_at
         FROM issued_reports WHERE patient_id = ? ORDER BY issued_at DESC, rowid DESC`,
        patientId,
      ),

    add(report: Omit<KeptReport, 'id'>, bytes: Uint8Array): KeptReport {
      const issued = { ...report, id: randomUUID() };
      db.insert('issued_reports', { ...issued, bytes });
      return issued;
    },

    draft: (patientId: string, subject: string) =>
      db
        .all<ReportDraft>(
          'SELECT interpretation, plan FROM report_drafts WHERE patient_id = ? AND subject = ?',
          patientId,
          subject,
        )
        .at(0),

    saveDraft(patientId: string, subject: string, { interpretation, plan }: ReportDraft): void {
      db.insert('report_drafts', { patientId, subject, interpretation, plan }, 'REPLACE');
    },
  };
}
