import type { Command } from 'commander';
import { Problem } from '../../engine/problem.ts';
import { timeOfFrame } from '../../engine/signal/track.ts';
import { analysis } from '../../workers/analysis.ts';
import { printRows, reportRefusal } from '../output.ts';

export function define(command: Command): void {
  command.argument('<file>', 'a recording').action(async (file: string) => {
    try {
      const pitch = await analysis.pitchOfFile(file);
      const rows = Array.from(pitch.values, (hertz, frame) => [timeOfFrame(pitch, frame), hertz]);
      await printRows([['time', 'hz'], ...rows]);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      reportRefusal(file, error);
    }
  });
}
