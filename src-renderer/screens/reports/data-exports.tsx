import { AudioWaveform, FileArchive, FileSpreadsheet, Table2 } from 'lucide-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ReportSubject } from '../../../src-main/contract/reports.ts';
import type { Locale } from '../../../src-main/engine/locale.ts';
import { call } from '../../api/call.ts';
import { queryFor, useEvent } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Card, Muted, Row } from '../../ui/layout.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { ExportButton } from './export-button.tsx';
import { text } from './text.ts';

export function DataExports({ subject, locale }: { subject: ReportSubject; locale: Locale }) {
  const t = useText(text);
  const audio =
    subject.kind === 'session'
      ? () => call('reports.exportAudio', { sessionId: subject.sessionId, locale })
      : null;
  return (
    <Card title={t.data} description={t.dataHints[subject.kind]}>
      <Row>
        {(['xlsx', 'takes-csv', 'sessions-csv'] as const).map((format) => (
          <ExportButton
            key={format}
            icon={format === 'xlsx' ? FileSpreadsheet : Table2}
            run={() => call('reports.exportTables', { subject, locale, format })}
          >
            {t.tables[format]}
          </ExportButton>
        ))}
        <ExportButton icon={AudioWaveform} run={audio}>
          {t.audio}
        </ExportButton>
      </Row>
    </Card>
  );
}

export function ResearchExport() {
  const t = useText(text);
  const { data: participants } = useQuery(queryFor('reports.researchParticipants'));
  const [progress, setProgress] = useState<{ done: number; total: number } | null>(null);
  useEvent('progress', ({ task, ...counts }) => task === 'research-export' && setProgress(counts));
  const run = () => call('reports.exportResearch').finally(() => setProgress(null));
  return (
    <Card title={t.research} description={t.researchHint}>
      <Row gap={3}>
        <ExportButton icon={FileArchive} run={participants ? run : null}>
          {t.exportResearch}
        </ExportButton>
        {participants !== undefined && <Muted>{t.participants(participants)}</Muted>}
      </Row>
      {progress && <ProgressBar label={t.exporting} {...progress} />}
    </Card>
  );
}
