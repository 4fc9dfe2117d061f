/** One value a frame. NaN marks a frame that has none, such as pitch where the voice is off. */
export interface Track {
  /** The centre of the first frame, in seconds. */
  readonly start: number;
  /** Seconds between frames. */
  readonly step: number;
  readonly values: Float32Array;
}

export function timeOfFrame(track: Track, frame: number): number {
  return track.start + frame * track.step;
}
