import { useCommand, useData } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Segmented } from '../../ui/choice.tsx';
import { Card, Columns } from '../../ui/layout.tsx';
import { LanguageSwitch } from '../vault/language-switch.tsx';
import { text } from './text.ts';

const THEMES = ['system', 'light', 'dark'] as const;

export function AppearanceCard() {
  const t = useText(text);
  const { preferences } = useData('app.info');
  const setPreferences = useCommand('app.setPreferences');
  return (
    <Card title={t.appearance}>
      <Columns>
        <LanguageSwitch />
        <Segmented
          label={t.theme}
          options={THEMES.map((id) => ({ id, label: t.themes[id] }))}
          value={preferences.theme}
          onChange={(theme) => setPreferences.mutate({ theme })}
        />
      </Columns>
    </Card>
  );
}
