import { useCommand, useData } from '../../api/hooks.ts';
import { useText } from '../../locales/use-text.ts';
import { Segmented } from '../../ui/choice.tsx';
import { text } from './text.ts';

const LANGUAGES = [
  { id: 'en', label: 'English' },
  { id: 'es', label: 'Español' },
] as const;

export function LanguageSwitch({ hideLabel }: { hideLabel?: boolean }) {
  const t = useText(text);
  const { preferences } = useData('app.info');
  const setPreferences = useCommand('app.setPreferences');
  return (
    <Segmented
      label={t.language}
      hideLabel={hideLabel}
      options={LANGUAGES}
      value={preferences.locale}
      onChange={(locale) => setPreferences.mutate({ locale })}
    />
  );
}
