import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LivePitch } from '../../../src-main/engine/acoustics/live-pitch.ts';
import {
  Endpointer,
  FRAME_S,
  MAX_TAKE_S,
  UNKNOWN_SPEAKER,
} from '../../../src-main/engine/capture/endpointer.ts';
import { checkRoom, roomLevelOf } from '../../../src-main/engine/capture/room-check.ts';
import { synthesiseTake } from '../../../src-main/engine/synthesis/synthesise-take.ts';

const frames = (seconds, hz, level) => Array(Math.round(seconds / FRAME_S)).fill({ hz, level });
const voice = (seconds, level = -30) => frames(seconds, 150, level);
const quiet = (seconds, level = -70) => frames(seconds, null, level);

const FLUENT = { longestPause: 0, paces: [0.15] };

function endsAt(heard, settings = {}) {
  const endpointer = new Endpointer({
    roomLevel: -70,
    syllables: 8,
    silence: 1.2,
    habits: FLUENT,
    ...settings,
  });
  return ([...heard, ...quiet(60)].findIndex((frame) => endpointer.push(frame)) + 1) * FRAME_S;
}

describe('the end of a take', () => {
  test('comes one silence after the speech', () => {
    expect(endsAt([...quiet(0.5), ...voice(2)])).toBeCloseTo(3.7, 1);
  });

  test('waits through a long pause while too little has been said', () => {
    expect(endsAt([...voice(0.5), ...quiet(3), ...voice(1.5)])).toBeGreaterThan(5);
  });

  test('waits longer for a speaker who has paused before', () => {
    const halting = [...voice(1.2), ...quiet(1.5), ...voice(1)];
    expect(endsAt(halting)).toBeLessThan(2.7);
    expect(endsAt(halting, { habits: { ...FLUENT, longestPause: 1.1 } })).toBeGreaterThan(3.7);
  });

  test('never falls inside the sentence of a speaker who halts, at any pace, from the first take on', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const halt = fc.record({ after: between(0.15, 0.65), pause: between(0, 3.8) });
    fc.assert(
      fc.property(between(0.15, 0.7), fc.array(halt, { minLength: 1, maxLength: 6 }), (pace, halts) => {
        let habits = UNKNOWN_SPEAKER;
        for (const { after, pause } of halts) {
          const speech = [...voice(8 * pace * after), ...quiet(pause), ...voice(8 * pace * (1 - after))];
          const endpointer = new Endpointer({ roomLevel: -70, syllables: 8, silence: 1.2, habits });
          expect([...speech, ...quiet(5)].findIndex((frame) => endpointer.push(frame))).toBeGreaterThan(
            speech.length,
          );
          ({ habits } = endpointer);
        }
      }),
    );
  });

  test('learns a pause that ends in a consonant, and none from a click after the speech', () => {
    const pauseIn = (heard) => {
      const endpointer = new Endpointer({
        roomLevel: -70,
        syllables: 8,
        silence: 1.2,
        habits: UNKNOWN_SPEAKER,
      });
      heard.forEach((frame) => endpointer.push(frame));
      return endpointer.habits.longestPause;
    };
    const noise = frames(0.1, null, -40);
    expect(pauseIn([...voice(1), ...quiet(2), ...noise, ...voice(1)])).toBeCloseTo(2);
    expect(pauseIn([...voice(1), ...quiet(2), ...noise, ...quiet(1)])).toBe(0);
  });

  test('is not brought on by a click or a breath', () => {
    expect(endsAt([...frames(0.3, null, -20), ...quiet(6), ...voice(2)])).toBeGreaterThan(8.3);
  });

  test('comes even if nobody speaks, or nobody stops', () => {
    expect(endsAt([])).toBeCloseTo(10, 1);
    expect(endsAt(voice(100))).toBeCloseTo(MAX_TAKE_S, 1);
  });

  test('never falls inside speech whose pauses are shorter than the silence', () => {
    const phrase = fc.tuple(
      fc.double({ min: 0, max: 1.1, noNaN: true }),
      fc.double({ min: 0.2, max: 2, noNaN: true }),
    );
    fc.assert(
      fc.property(fc.array(phrase, { minLength: 1, maxLength: 8 }), (phrases) => {
        const speech = phrases.flatMap(([pause, length]) => [...quiet(pause), ...voice(length, -62)]);
        expect(endsAt(speech)).toBeGreaterThan(speech.length * FRAME_S + 1.1);
      }),
    );
  });

  test.each(['neutral', 'happy', 'sad', 'angry'])('follows a whole %s sentence', (emotion) => {
    const { samples, rate } = synthesiseTake({ emotion, sentence: 3, rate: 48_000 });
    const heard = new LivePitch(rate).push(samples);
    const roomLevel = roomLevelOf(heard);
    const afterSpeech =
      endsAt([...heard, ...quiet(5, roomLevel)], { roomLevel }) - (samples.length / rate - 0.3);
    expect(afterSpeech).toBeGreaterThan(1.1);
    expect(afterSpeech).toBeLessThan(1.5);
  });
});

test.each([
  [-30, -70, 'good'],
  [-30, -52, 'somewhat-noisy'],
  [-30, -40, 'noisy'],
  [-8, -70, 'too-loud'],
  [-58, -90, 'too-quiet'],
])('a voice at %d dB in a room at %d dB is found %s', (speech, room, finding) => {
  expect(checkRoom([...voice(2, speech), ...quiet(1.5, room)])).toEqual({ finding, contrast: speech - room });
});

test('a room check without a voice says so', () => {
  expect(checkRoom(quiet(10, -30))).toEqual({ finding: 'no-voice', contrast: null });
  expect(checkRoom([]).finding).toBe('no-voice');
});
