import { Check, Copy } from 'lucide-react';
import { useCommand } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Button } from '../../ui/button.tsx';
import styles from './secret-code.module.css';
import { text } from './text.ts';

/** A code, shown so that it can be written down or read aloud. */
export function SecretCode({ label, code }: { label: string; code: string }) {
  const t = useText(text);
  const copy = useCommand('vault.copyCode');
  return (
    <div className={styles.code}>
      <output aria-label={label}>{code}</output>
      <Button size="small" icon={copy.isSuccess ? Check : Copy} onPress={() => copy.mutate({ code })}>
        {copy.isSuccess ? t.copied : t.copy}
      </Button>
    </div>
  );
}
