import type { PointStyle } from 'chart.js';
import { EMOTION_MARKERS, type Marker } from '../../src-main/contract/appearance.ts';
import type { Emotion } from '../../src-main/engine/emotion.ts';

const STYLES: Record<Marker, PointStyle> = {
  circle: 'circle',
  triangle: 'triangle',
  square: 'rect',
  diamond: 'rectRot',
};

/** An emotion's marker, as chart.js names it. */
export const pointStyleOf = (emotion: Emotion) => STYLES[EMOTION_MARKERS[emotion]];
