// Prints the table of docs/validation.md, and fails if the clinical distance misses a required value.

import { measureCorpora } from './distance/corpora.ts';
import { FORMS } from './distance/forms.ts';
import { gather, passes, validate } from './distance/validation.ts';

const material = await gather(await measureCorpora());
const columns = Object.values(FORMS).map((form) => validate(form, material));
const [clinical] = columns;

const header = ['Figure', 'Required', ...Object.keys(FORMS)];
const rows = clinical.map(({ name, required, aim }, figure) => [
  name,
  `${aim > required ? '≥' : '≤'} ${required.toFixed(2)}`,
  ...columns.map((column) => column[figure].value.toFixed(3)),
]);
for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);

for (const { name } of clinical.filter((figure) => !passes(figure))) {
  console.error(`The clinical distance misses the required value: ${name}.`);
  process.exitCode = 1;
}
