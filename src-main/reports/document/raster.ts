import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readPackaged, readTypeface } from './assets.ts';
import type { Drawing } from './model.ts';
import { svgOf } from './svg.ts';

/** 288 dots an inch. */
const PIXELS_PER_POINT = 4;

/** Await it before `toPng`. A thread may be stopped at any time, so this module must not await it itself. */
export const rasteriserLoaded = initWasm(readPackaged('@resvg/resvg-wasm/index_bg.wasm'));

const fontBuffers = readTypeface()
  .map(({ woff2 }) => woff2)
  .reverse();

/** Word processors each draw SVG their own way, and without its typeface; a PNG looks the same in all. */
export function toPng(drawing: Drawing): Uint8Array {
  const renderer = new Resvg(svgOf(drawing).source, {
    font: { fontBuffers },
    dpi: 72,
    fitTo: { mode: 'zoom', value: PIXELS_PER_POINT },
  });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
