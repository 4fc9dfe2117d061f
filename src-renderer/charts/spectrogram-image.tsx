import { rgb } from 'd3';
import { type CSSProperties, useLayoutEffect, useRef } from 'react';
import type { Spectrogram } from '../../src-main/engine/acoustics/spectrogram.ts';
import { useColours } from './use-colours.ts';

/** Ink on the page: the more energy, the more ink. */
export function SpectrogramImage({ spectrogram, style }: { spectrogram: Spectrogram; style: CSSProperties }) {
  const { columns, rows, shades } = spectrogram;
  const { ink } = useColours();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { r, g, b } = rgb(ink);
    const image = new ImageData(columns, rows);
    const { data } = image;
    for (let row = rows - 1, at = 0; row >= 0; row--) {
      for (let column = 0; column < columns; column++) {
        data[at++] = r;
        data[at++] = g;
        data[at++] = b;
        // Squaring keeps the noise floor pale.
        data[at++] = shades[column * rows + row] ** 2 / 255;
      }
    }
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [columns, rows, shades, ink]);
  return <canvas ref={canvas} width={columns} height={rows} style={style} />;
}
