import { describe, expect, it } from 'vitest';
import { eseda } from '../../../src-main/lab/features/eseda/eseda.ts';
import { is09 } from '../../../src-main/lab/features/is09/is09.ts';
import {
  agreementWith,
  hasPraat,
  openSmileReferences,
  praatReference,
  sampleOf,
} from '../../support/features/agreement.ts';
import { judgeMethod, PITCH_METHODS } from '../../support/features/laryngograph.ts';
import { hasShared } from '../../support/shared.ts';

// docs/lab-features.md gives the cause of each exception.
const IS09_EXCEPTIONS = /^F0_sma_(de_)?(max|min|range|maxPos|minPos)$|^F0_sma_de_(amean|skewness)$/;
const ESEDA_EXCEPTIONS =
  /^(pitch_spinet\..*|pitch_shs\.(min|max|slope)|formant\.(min|max)|intensity\.(min|range|sd)|harmonicity_cc\.min|ltas_corrected\.min_hz)$/;

const failing = (agreements, exceptions: RegExp) =>
  agreements.filter(({ name, correlation }) => !exceptions.test(name) && !(correlation >= 0.9));

describe.skipIf(!hasShared)('on real speech', () => {
  it("is09 has openSMILE's names, order and values", async () => {
    const agreements = await agreementWith(openSmileReferences(), 'is09');
    expect(agreements.map(({ name }) => name)).toEqual(is09.names);
    expect(failing(agreements, IS09_EXCEPTIONS)).toEqual([]);
    // A correlation would not show a wrong scale.
    expect(
      agreements.filter(({ name, error }) => /_sma(\[\d+\])?_amean$/.test(name) && error > 0.05),
    ).toEqual([]);
  });

  it.skipIf(!hasPraat)("eseda has Praat's values", async () => {
    const takes = sampleOf('emodb', 12);
    const agreements = await agreementWith(takes.map(praatReference), 'eseda');
    const constants = 25;
    expect(agreements).toHaveLength(eseda.names.length - constants);
    // Among so few takes, one stray frame upsets the correlation of a slope. Its size is still checked.
    const steady = agreements.filter(({ name }) => !/^pitch_\w+\.slope/.test(name));
    expect(failing(steady, ESEDA_EXCEPTIONS)).toEqual([]);
    expect(agreements.filter(({ name, error }) => !ESEDA_EXCEPTIONS.test(name) && error > 0.25)).toEqual([]);
  });

  it.each(Object.keys(PITCH_METHODS))('pitch by %s follows the laryngograph', async (method) => {
    const { found, gross, invented } = await judgeMethod(method, sampleOf('fda', 10));
    expect(found).toBeGreaterThan(0.85);
    expect(gross).toBeLessThan(0.03);
    expect(invented).toBeLessThan(0.15);
  });
});
