import type { IssuedReport } from '../../../src-main/contract/reports.ts';
import { call } from '../../api/call.ts';
import { useData } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useText } from '../../locales/use-text.ts';
import { Card } from '../../ui/layout.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { ExportButton } from './export-button.tsx';
import { text } from './text.ts';

export function IssuedReports({ patientId }: { patientId: string }) {
  const t = useText(text);
  const format = useFormat();
  const reports = useData('reports.issued', { patientId });
  if (reports.length === 0) return <Card title={t.issued} description={t.noneIssued} />;

  const columns: Column<IssuedReport>[] = [
    { header: t.report, cell: ({ kind }) => t.reportKinds[kind] },
    { header: t.covers, cell: ({ from, to }) => [...new Set([from, to])].map(format.shortDay).join(' – ') },
    { header: t.format, cell: (report) => t.formats[report.format] },
    { header: t.language, cell: ({ locale }) => format.language(locale) },
    { header: t.issuedAt, cell: ({ issuedAt }) => format.instant(issuedAt) },
    {
      header: t.saveAgain,
      controls: true,
      cell: ({ id }) => (
        <ExportButton size="small" run={() => call('reports.saveAgain', { reportId: id })}>
          {t.saveAgain}
        </ExportButton>
      ),
    },
  ];
  return (
    <Card flush title={t.issued} description={t.issuedHint}>
      <Table label={t.issued} columns={columns} rows={reports} rowKey={({ id }) => id} />
    </Card>
  );
}
