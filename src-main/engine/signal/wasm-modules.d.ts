// The two Emscripten builds ship without types. Pointers are byte offsets into the module's heap.

declare module '@echogarden/pffft-wasm/simd' {
  export default function load(): Promise<{
    readonly HEAPF32: Float32Array;
    _pffft_aligned_malloc(bytes: number): number;
    _pffft_new_setup(size: number, kind: number): number;
    _pffft_transform(setup: number, input: number, output: number, work: number, direction: number): void;
    _pffft_zconvolve_accumulate(setup: number, a: number, b: number, sum: number, scale: number): void;
    _pffft_transform_ordered(
      setup: number,
      input: number,
      output: number,
      work: number,
      direction: number,
    ): void;
  }>;
}

declare module '@echogarden/speex-resampler-wasm/simd' {
  export default function load(): Promise<{
    readonly HEAPF32: Float32Array;
    readonly HEAPU32: Uint32Array;
    _malloc(bytes: number): number;
    _speex_resampler_init(channels: number, from: number, to: number, quality: number, error: number): number;
    _speex_resampler_destroy(state: number): void;
    _speex_resampler_skip_zeros(state: number): number;
    _speex_resampler_process_float(
      state: number,
      channel: number,
      input: number,
      inputCount: number,
      output: number,
      outputCount: number,
    ): number;
  }>;
}
