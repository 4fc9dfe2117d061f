// Prints the agreement figures of docs/lab-features.md. Needs PROSODIA_SHARED and Praat, which takes some minutes.

import { median } from '../../src-main/engine/signal/statistics.ts';
import {
  type Agreement,
  agreementWith,
  openSmileReferences,
  praatReference,
  runPraat,
  sampleOf,
} from '../support/features/agreement.ts';
import { judgeMethod, judgePitch, PITCH_METHODS } from '../support/features/laryngograph.ts';

function report(title: string, agreements: readonly Agreement[]) {
  const varying = agreements.filter(({ correlation }) => !Number.isNaN(correlation));
  const exceptions = varying.filter(({ correlation }) => correlation < 0.9);
  const middle = median(varying.map(({ correlation }) => correlation)).toFixed(4);
  console.log(
    `\n${title}: ${varying.length - exceptions.length} of ${varying.length} at 0.9 or more; median ${middle}`,
  );
  for (const { name, correlation, count } of exceptions)
    console.log(`  ${name} ${correlation.toFixed(2)} (${count} takes)`);
}

const is09 = await agreementWith(openSmileReferences(), 'is09');
report(
  'is09 means against openSMILE',
  is09.filter(({ name }) => name.endsWith('_amean')),
);
report('All of is09 against openSMILE', is09);

const takes = [...sampleOf('emodb', 50), ...sampleOf('crema-d', 50)];
report('eseda against Praat', await agreementWith(takes.map(praatReference), 'eseda'));

const sentences = sampleOf('fda', 20);
const judged = {};
for (const method of Object.keys(PITCH_METHODS)) judged[method] = await judgeMethod(method, sentences);
judged["Praat's SPINET"] = judgePitch(
  sentences.map((path) => {
    const [start, ...values] = runPraat('spinet-track.praat', path).map(Number);
    return { path, track: { start, step: 0.005, values: Float32Array.from(values) } };
  }),
);
console.log('\nPitch against the laryngograph');
console.table(judged);
