import { EMOTION_COLOURS, HEALTHY_COLOUR } from '../../src-main/contract/appearance.ts';

/** Gives style sheets the colours that reports use too: `--neutral`, `--happy`, `--sad`, `--angry`, `--healthy`. */
export function installPalette(): void {
  for (const [name, { light, dark }] of Object.entries({ ...EMOTION_COLOURS, healthy: HEALTHY_COLOUR })) {
    document.documentElement.style.setProperty(`--${name}`, `light-dark(${light}, ${dark})`);
  }
}
