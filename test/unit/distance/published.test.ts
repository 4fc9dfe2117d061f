import { expect, test } from 'vitest';
import {
  cognitiveDistances,
  editDistances,
  inferAutomaton,
} from '../../../src-main/engine/automata/published.ts';
import { layOut } from '../../../src-main/engine/automata/tree.ts';

const layout = layOut({
  id: 'root',
  children: [
    {
      id: 'prosody',
      children: [
        { id: 'pitch', children: [0, 1] },
        { id: 'intensity', children: [2, 3] },
      ],
    },
    { id: 'quality', children: [{ id: 'jitter', children: [4] }] },
  ],
});
const between = (low: number, high: number, weights?: number[]) =>
  inferAutomaton(
    [low, high, (low + high) / 2].map((value) => new Array(5).fill(value)),
    weights,
  );
const automata = [between(0, 10), between(11, 13)];

test('a layout is in post-order, with sizes and levels', () => {
  expect(layout.map(({ id, size, level }) => `${id} ${size} ${level}`)).toEqual([
    'pitch 3 1',
    'intensity 3 1',
    'prosody 7 2',
    'jitter 2 1',
    'quality 3 2',
    'root 11 3',
  ]);
});

test('a leaf costs its excess over the width of its interval, and the costs add up', () => {
  expect(editDistances(layout, automata, [0, 10, 5, 5, 5])[0]).toBe(0);
  expect(editDistances(layout, automata, [-5, 40, 5, 5, 5])[0]).toBeCloseTo(0.5 + 3);
});

test('weights multiply the leaves, as in TGI+.2', () => {
  expect(editDistances(layout, [between(0, 10, [1.5, 1, 1, 1, 1])], [-5, 40, 5, 5, 5])[0]).toBeCloseTo(
    0.75 + 3,
  );
});

test('an interval without width, a leaf never seen and a missing value cost nothing', () => {
  const automaton = inferAutomaton([
    [1, NaN, 0, NaN, 0],
    [1, NaN, 2, 4, 2],
    [1, NaN, NaN, 6, 1],
  ]);
  expect(editDistances(layout, [automaton], [9, 9, NaN, 7, 1])).toEqual([0.5]);
});

test("a rival's subpattern is erased and redrawn, at a higher cost the higher it stands", () => {
  const cost = (row) => cognitiveDistances(layout, automata, row)[0];
  expect(cost([12, 5, 12, 5, 5])).toBeCloseTo(0.4);
  expect(cost([12, 12, 5, 5, 5])).toBe(6);
  expect(cost([12, 12, 12, 12, 5])).toBe(14);
  expect(cognitiveDistances(layout, automata, [12, 12, 12, 12, 12])).toEqual([22, 0]);
});
