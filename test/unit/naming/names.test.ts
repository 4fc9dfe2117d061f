import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { proposeLabels } from '../../../src-main/engine/naming/labels.ts';
import { proposeSession } from '../../../src-main/engine/naming/sessions.ts';

const namesOf = (path) => path.split('/').reverse();
const labelsOf = (paths, sentences?) =>
  proposeLabels(paths.map(namesOf), sentences).map(({ emotion, sentence }) => `${emotion} ${sentence}`);

describe('labels', () => {
  test.each([
    ['angry 3', 'angry 3'],
    ['HappySentence07', 'happy 7'],
    ['ENFADADA_02', 'angry 2'],
    ['Alegría/frase 4', 'happy 4'],
    ['frase 5/triste', 'sad 5'],
    ['Satz-10-wütend'.normalize('NFD'), 'angry 10'],
    ['froehlich1', 'happy 1'],
    ['sad/neutral 2', 'neutral 2'],
    ['neutral 2024-03-05', 'neutral null'],
    ['Sadie Angell Tristan', 'null null'],
    ['happy or sad', 'null null'],
    ['angry/fear', 'null null'],
    ['03a01Fa', 'happy null'],
    ['03a01Ab', 'null null'],
  ])('%s is %s', (path, label) => expect(labelsOf([path])).toEqual([label]));

  test.each([
    ['beside a patient, a session and an attempt', (e, n) => `P12_s2_${e}_${n}_take1`],
    ['before the emotion', (e, n) => `${n} ${e} 2024-03-05`],
    ['beside a running number', (e, n, i) => `${i + 1}_${e}_${n}`],
    ['as a running number', (e, _, i) => `${e}/REC${100 + i}`],
    ['as a code', (e, n) => `1002_${['DFA', 'IOM', 'TIE'][n - 1]}_${e.slice(0, 3).toUpperCase()}_XX`],
  ])('the sentence is found %s, whatever stray file lies there', (_, nameOf) => {
    const takes = ['neutral', 'angry'].flatMap((emotion) => [1, 2, 3].map((n) => [emotion, n]));
    const paths = takes.map(([emotion, n], i) => nameOf(emotion, n, i));
    expect(labelsOf([...paths, 'a test of 1 mic'])).toEqual([
      ...takes.map((take) => take.join(' ')),
      'null null',
    ]);
  });

  test('a missing take shifts no other', () => {
    expect(labelsOf(['sad 1', 'sad 3', 'angry 3', 'angry 4', 'angry 5'])).toEqual([
      'sad 1',
      'sad 3',
      'angry 3',
      'angry 4',
      'angry 5',
    ]);
    expect(labelsOf(['sad/REC101', 'sad/REC103', 'angry/REC104'])).toEqual([
      'sad null',
      'sad null',
      'angry null',
    ]);
  });

  test('a series from 0 is shifted, and words are never ranked into a protocol', () => {
    expect(labelsOf(['sad_0', 'sad_1', 'sad_2'])).toEqual(['sad 1', 'sad 2', 'sad 3']);
    expect(labelsOf(['sad_train', 'sad_bowl'], ['The train leaves.', 'The bowl is full.'])).toEqual([
      'sad null',
      'sad null',
    ]);
  });

  test('a name may quote its sentence', () => {
    expect(labelsOf(['triste - el tren llego tarde'], ['Hoy es lunes.', 'El tren llegó tarde.'])).toEqual([
      'sad 2',
    ]);
  });

  test('any names give one label each, with a possible sentence', () =>
    fc.assert(
      fc.property(
        fc.array(
          fc.array(fc.string({ unit: fc.constantFrom('sad', ' ', '0', '3', '99', 'frase', 'é') }), {
            minLength: 1,
          }),
        ),
        (takes) => {
          const sentences = proposeLabels(takes).map(({ sentence }) => sentence ?? 1);
          expect(sentences.filter((n) => Number.isInteger(n) && n >= 1 && n <= 30)).toHaveLength(
            takes.length,
          );
        },
      ),
    ));
});

describe('sessions', () => {
  const countIn = (...paths) => new Set(paths.map((path) => proposeSession(namesOf(path)).key)).size;

  test('folders of emotions or sentences are one session', () => {
    expect(countIn('visit/04 angry/1', 'visit/Traurig/1', 'visit/frase 2/alegre', 'visit/neutral 1')).toBe(1);
  });

  test('another folder, day or session number is another', () => {
    expect(countIn('all/05-09-2026_happy_1', 'all/02-12-2026_happy_1')).toBe(2);
    expect(countIn('all/pre_happy_1', 'all/post_happy_1', 'all/post_sad_1')).toBe(2);
    expect(countIn('Joy March/1', 'Joy June/1', 'Sad June/1')).toBe(2);
    expect(countIn('before/sad 1', 'after/sad 1')).toBe(2);
    expect(countIn('all/20240305_101500', 'all/20240305_101530', 'all/20240412_090000')).toBe(2);
    expect(countIn('all/Sesión1_triste', 'all/Sesión2_triste')).toBe(2);
  });

  test.each([
    ['2024-03-05/sad', '2024-03-05'],
    ['REC20240305101500', '2024-03-05'],
    ['05-03-2024/sad', null],
    ['15.9.2024_sad', '2024-09-15'],
    ['09-15-2024', '2024-09-15'],
    ['2024-02-30', null],
  ])('%s is dated %s', (path, day) => expect(proposeSession(namesOf(path)).day).toBe(day));
});
