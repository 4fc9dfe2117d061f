import { useFormat } from '../locales/format.ts';
import type { FieldProps } from './field.tsx';
import { Select } from './select.tsx';

const LANGUAGES =
  'ar bg bn ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id is it ja ko lt lv ms nl no pa pl pt ro ru sk sl sr sv sw ta th tl tr uk ur vi yue zh'.split(
    ' ',
  );

/** Its value is a BCP 47 tag. */
export function LanguageSelect(props: FieldProps & { value: string; onChange: (tag: string) => void }) {
  const format = useFormat();
  const options = [...new Set([...LANGUAGES, props.value])]
    .map((id) => ({ id, label: format.language(id) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return <Select {...props} options={options} />;
}
