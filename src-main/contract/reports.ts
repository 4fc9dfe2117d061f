import { z } from 'zod';
import type { Locale } from '../engine/locale.ts';
import { clinicSettings, id, locale, paragraphs } from './records.ts';
import { period } from './progress.ts';

/** What a report or a table is about. Without a period, progress covers the whole history. */
export const reportSubject = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('session'), sessionId: id }),
  z.strictObject({ kind: z.literal('progress'), patientId: id, period: period.optional() }),
]);
export type ReportSubject = z.infer<typeof reportSubject>;

/** The part of a report that is the therapist's own. */
export const narrative = z.strictObject({ interpretation: paragraphs, plan: paragraphs });
export type Narrative = z.infer<typeof narrative>;

/** What the therapist has typed. A text left null follows the figures and the language. */
export const reportEdits = z.strictObject({
  interpretation: paragraphs.nullable(),
  plan: paragraphs.nullable(),
  /** The fingerprint of the figures that the therapist was writing about. */
  basis: z.string().max(64),
});
export type ReportEdits = z.infer<typeof reportEdits>;

export const reportRequest = z.strictObject({
  subject: reportSubject,
  locale,
  paper: clinicSettings.shape.paper,
  narrative,
});
export type ReportRequest = z.infer<typeof reportRequest>;

/** A report as it left the clinic. Its bytes are kept, and never made again. */
export interface IssuedReport {
  readonly id: string;
  readonly patientId: string;
  readonly kind: ReportSubject['kind'];
  readonly format: 'pdf' | 'docx';
  readonly locale: Locale;
  /** The first and last day that it covers. */
  readonly from: string;
  readonly to: string;
  readonly fileName: string;
  /** An ISO 8601 instant. */
  readonly issuedAt: string;
}

export const reportCalls = {};
