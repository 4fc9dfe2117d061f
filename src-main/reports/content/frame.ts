import type { ClinicSettings, Patient } from '../../contract/records.ts';
import type { ReferenceView } from '../../contract/references.ts';
import type { Narrative } from '../../contract/reports.ts';
import { localised, type Locale } from '../../engine/locale.ts';
import { formatDay } from '../dates.ts';
import { markup } from '../document/markup.ts';
import { columnsOf, heading, text, together, type Block, type Report } from '../document/model.ts';
import { WORDS } from './words.ts';

/** All that a report holds besides its figures. */
export interface ReportOptions {
  readonly locale: Locale;
  readonly paper: Report['paper'];
  readonly narrative: Narrative;
  readonly clinic: Pick<ClinicSettings, 'clinicName' | 'clinician' | 'logo'>;
  /** The day of issue. */
  readonly today: string;
}

type Fact = readonly [label: string, value: string];

/** What one kind of report puts into the frame that both share. */
interface Content {
  readonly title: string;
  readonly subtitle: string;
  readonly lastDay: string;
  readonly protocol: string | null;
  /** Before the interpretation and the plan. */
  readonly results: readonly Block[];
  /** After them. */
  readonly details: readonly Block[];
  /** The results, a line to an emotion. */
  readonly gist: readonly string[];
}

interface Provenance {
  readonly patient: Patient;
  readonly reference: ReferenceView;
  readonly engineVersion: number;
}

const FRAME_WORDS = localised({
  en: {
    patient: 'Patient',
    identifier: 'Identifier',
    birthDate: 'Date of birth',
    diagnosis: 'Diagnosis',
    protocol: 'Protocol',
    clinician: 'Clinician',
    interpretation: 'Interpretation',
    plan: 'Plan',
    method: 'Method',
    engine: 'Prosodia engine version',
    reference: 'Reference set',
    referenceVersion: 'Reference set version',
    speakers: (speakers: number) => `${speakers} healthy speakers`,
    source: 'Source of the reference set',
    limits:
      'The distance was validated against listeners on healthy speakers, not on patients. It supports a therapist’s judgement and does not diagnose.',
    signature: 'Signature',
    signedOn: 'Date of signature',
    issued: 'Issued on',
  },
  es: {
    patient: 'Paciente',
    identifier: 'Identificador',
    birthDate: 'Fecha de nacimiento',
    diagnosis: 'Diagnóstico',
    protocol: 'Protocolo',
    clinician: 'Profesional',
    interpretation: 'Interpretación',
    plan: 'Plan',
    method: 'Método',
    engine: 'Versión del motor de Prosodia',
    reference: 'Conjunto de referencia',
    referenceVersion: 'Versión del conjunto',
    speakers: (speakers: number) => `${speakers} hablantes sanos`,
    source: 'Fuente del conjunto de referencia',
    limits:
      'La distancia se validó frente a oyentes con hablantes sanos, no con pacientes. Apoya el criterio del terapeuta y no diagnostica.',
    signature: 'Firma',
    signedOn: 'Fecha de la firma',
    issued: 'Emitido el',
  },
});

const LOGO = { width: 150, height: 32, gap: 4 };
/** Enough of the hash to tell two reference sets apart. */
const VERSION_DIGITS = 12;

export function frame(source: Provenance, content: Content, options: ReportOptions): Report {
  const { patient } = source;
  const { locale, paper, narrative, clinic } = options;
  const t = FRAME_WORDS[locale];
  const given = (value: string | null) => value?.trim() || WORDS[locale].notGiven;
  const stamp = patient.synthetic ? WORDS[locale].synthetic : null;
  const paragraphsOf = (words: string) =>
    given(words)
      .split(/\n\s*\n/)
      .map((paragraph) => text('body', paragraph));

  return {
    locale,
    paper,
    stamp,
    title: `${content.title} · ${patient.identifier}`,
    footer: `${patient.identifier} · ${content.title} · ${formatDay(content.lastDay, locale)}`,
    blocks: [
      letterhead(content, options),
      facts('panel', [
        [t.patient, patient.name],
        [t.identifier, patient.identifier],
        [t.birthDate, given(patient.birthDate && formatDay(patient.birthDate, locale))],
        [t.diagnosis, given(patient.diagnosis)],
        [t.protocol, given(content.protocol)],
        [t.clinician, given(clinic.clinician)],
      ]),
      ...content.results,
      heading(t.interpretation),
      ...paragraphsOf(narrative.interpretation),
      heading(t.plan),
      ...paragraphsOf(narrative.plan),
      ...content.details,
      together(...method(source, locale), signature(options)),
    ],
    note: [
      ...(stamp ? [stamp] : []),
      `${content.title} · ${content.subtitle}`,
      `${t.patient}: ${patient.name} (${patient.identifier})`,
      WORDS[locale].howToRead,
      ...content.gist.map((line) => `- ${line}`),
      `${t.interpretation}: ${given(narrative.interpretation)}`,
      `${t.plan}: ${given(narrative.plan)}`,
      versions(source, locale)
        .map((fact) => fact.join(': '))
        .join('; '),
    ],
  };
}

export function facts(style: 'panel' | 'plain', items: readonly Fact[]): Block {
  const cells = items.map(([label, value]) => [text('small', label), text('body', value)]);
  return { ...columnsOf(3, style, cells), widths: [0.42, 0.3, 0.28] };
}

function letterhead({ title, subtitle }: Content, { clinic }: ReportOptions): Block {
  const sender: Block[] = [{ ...text('strong', clinic.clinicName), align: 'right' }];
  if (clinic.logo) {
    const elements = markup`<image href="${clinic.logo}" width="${LOGO.width}" height="${LOGO.height - LOGO.gap}"
      preserveAspectRatio="xMaxYMid"/>`;
    sender.unshift({
      kind: 'figure',
      align: 'right',
      drawing: { width: LOGO.width, height: LOGO.height, description: '', elements },
    });
  }
  return {
    kind: 'grid',
    style: 'plain',
    widths: [0.56, 0.44],
    rows: [[[text('title', title), text('body', subtitle)], sender]],
  };
}

function versions({ reference, engineVersion }: Provenance, locale: Locale): Fact[] {
  const t = FRAME_WORDS[locale];
  return [
    [t.reference, `${reference.card.name}, ${t.speakers(reference.card.speakers)}`],
    [t.referenceVersion, reference.version.slice(0, VERSION_DIGITS)],
    [t.engine, String(engineVersion)],
  ];
}

function method(source: Provenance, locale: Locale): Block[] {
  const t = FRAME_WORDS[locale];
  const { card } = source.reference;
  return [
    heading(t.method),
    facts('plain', versions(source, locale)),
    text('small', `${t.source}: ${card.source}\n${card.licence}`),
    text('compact', t.limits),
  ];
}

function signature({ locale, clinic, today }: ReportOptions): Block {
  const t = FRAME_WORDS[locale];
  return columnsOf(2, 'signature', [
    [text('small', t.signature), text('body', clinic.clinician)],
    [text('small', t.signedOn), text('small', `${t.issued} ${formatDay(today, locale)}`)],
  ]);
}
