// Parts of Chromium that the DOM's types leave out.

declare class MediaStreamTrackProcessor {
  constructor(options: { track: MediaStreamTrack; maxBufferSize: number });
  readonly readable: ReadableStream<AudioData>;
}

interface MediaStreamTrack {
  /** Samples that the device made, and those that reached this process. */
  readonly stats: { readonly totalFrames: number; readonly deliveredFrames: number };
}

interface MediaTrackSettings {
  voiceIsolation?: boolean;
}
