import type { Plugin } from 'chart.js';
import type { Reading } from './timeline.ts';

const CAP_PX = 3;

/** Draws each reading's interval behind its marker. */
export const errorBars: Plugin<'line'> = {
  id: 'error-bars',
  beforeDatasetDraw({ ctx, data }, { index, meta }) {
    const { yScale } = meta;
    if (!yScale) return;
    const dataset = data.datasets[index];
    ctx.save();
    ctx.beginPath();
    (dataset.data as unknown as Reading[]).forEach(({ interval }, at) => {
      if (!interval) return;
      const { x } = meta.data[at];
      const ends = [interval.low, interval.high].map((value) =>
        yScale.getPixelForValue(Math.max(value, yScale.min)),
      );
      ctx.moveTo(x, ends[0]);
      ctx.lineTo(x, ends[1]);
      for (const y of ends) {
        ctx.moveTo(x - CAP_PX, y);
        ctx.lineTo(x + CAP_PX, y);
      }
    });
    ctx.strokeStyle = dataset.borderColor as string;
    ctx.globalAlpha = 0.7;
    ctx.lineWidth = 1.25;
    ctx.stroke();
    ctx.restore();
  },
};
