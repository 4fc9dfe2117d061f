export interface ProgressBar {
  advance(): void;
  stop(): void;
}

/** A bar on standard error. Where that is not a terminal, nothing is drawn. */
export async function startProgress(label: string, total: number): Promise<ProgressBar> {
  if (!process.stderr.isTTY) return { advance: () => undefined, stop: () => undefined };
  const { default: bars } = await import('cli-progress');
  const bar = new bars.SingleBar(
    { format: `${label} {bar} {value}/{total}, {eta_formatted} left`, clearOnComplete: true, linewrap: true },
    bars.Presets.shades_classic,
  );
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}
