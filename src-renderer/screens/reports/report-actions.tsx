import { ClipboardCopy, Download } from 'lucide-react';
import type { IssuedReport, ReportRequest } from '../../../src-main/contract/reports.ts';
import { call } from '../../api/call.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { toast, toastProblem } from '../../ui/toast-queue.ts';
import { ExportButton } from './export-button.tsx';
import { text } from './text.ts';

export function ReportActions({ request }: { request: ReportRequest | null }) {
  const t = useText(text);
  const issue = (format: IssuedReport['format']) =>
    request && (() => call('reports.issue', { ...request, format }));
  const copyNote = () => {
    if (request) call('reports.copyNote', request).then(() => toast(t.noteCopied), toastProblem);
  };
  return (
    <Row justify="end">
      <Button variant="quiet" icon={ClipboardCopy} isDisabled={!request} onPress={copyNote}>
        {t.copyNote}
      </Button>
      <ExportButton run={issue('docx')}>{t.exportDocx}</ExportButton>
      <ExportButton variant="primary" icon={Download} run={issue('pdf')}>
        {t.exportPdf}
      </ExportButton>
    </Row>
  );
}
