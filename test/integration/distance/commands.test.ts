import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { packageFile } from '../../../src-main/package-files.ts';
import { save, scratchFolder, sessionOf } from '../../support/recordings.ts';
import { volunteer } from '../../support/voices.ts';

const folder = scratchFolder(afterAll);
const rows = [0, 1, 2, 3, 4, 5].flatMap((index) =>
  sessionOf(4, volunteer(index)).map(({ emotion, sentence, sound }) => {
    const file = `${index}-${emotion}-${sentence}.wav`;
    save(folder, file, sound);
    return { file, speaker: `test ${index}`, emotion, session: 'one' };
  }),
);
const manifest = (name: string, listed) => save(folder, name, Papa.unparse(listed));
const first = rows.slice(0, 16);

function prosodia(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [packageFile('src-main/cli/main.ts'), '--jobs', '1', ...args],
    { encoding: 'utf8' },
  );
  return { status, stdout, stderr, table: Papa.parse(stdout.trim(), { header: true }).data };
}

test('score keeps the order, takes any label, and names each refusal without ending the batch', () => {
  const listed = [
    { ...first[15], emotion: 'fear' },
    { ...first[0], file: 'absent.wav' },
    ...first,
    { ...first[4], session: 'two' },
  ];
  const { status, stdout, stderr, table } = prosodia('score', manifest('score.csv', listed));
  expect(status).toBe(1);
  expect(stdout.split('\n')[0]).toBe(
    'file,speaker,session,emotion,status,to_neutral,to_happy,to_sad,to_angry,heard_as',
  );
  expect(table.map(({ file }) => file)).toEqual(listed.map(({ file }) => file));
  expect(table.map((row) => row.status)).toEqual([
    'ok',
    'not-found',
    ...first.map(() => 'ok'),
    'too-few-neutral',
  ]);
  expect({ ...table[0], emotion: 'angry' }).toEqual(table[17]);
  expect(table[18]).toMatchObject({ to_happy: '', heard_as: '' });
  expect(stderr).toContain('fewer than 3');
});

test('score counts a repeated neutral file once in its session, and gives every row a score', () => {
  const again = { ...first[0], file: first[0].file.toUpperCase() };
  const distances = ({ file, session, emotion, ...scores }) => scores;
  const listed = [
    ...first,
    ...[...first, first[0], again].map((row) => ({ ...row, session: 'repeats' })),
    ...[first[0], first[1], first[0], again].map((row) => ({ ...row, session: 'two files' })),
    ...[...first.slice(0, 3), { ...first[0], emotion: 'angry' }].map((row) => ({ ...row, session: 'flat' })),
  ];
  const shares = listed.map((row) => ({ ...row, votes_angry: 0.75 }));
  const { table } = prosodia('score', manifest('repeats.csv', shares));
  expect(table.map(({ file }) => file)).toEqual(listed.map(({ file }) => file));
  const { one, repeats, 'two files': two, flat } = Object.groupBy(table, ({ session }) => session);
  expect(repeats.map(distances)).toEqual([...one, one[0], one[0]].map(distances));
  expect(two.map(({ status }) => status)).toEqual(Array(4).fill('too-few-neutral'));
  expect([...one, ...flat].map(({ status }) => status)).toEqual(Array(20).fill('ok'));
});

test('reference build makes a set that score can use, under any name', () => {
  const out = join(folder, 'own.ref');
  const built = prosodia(
    'reference',
    'build',
    manifest('a.csv', rows.slice(0, 48)),
    manifest('b.csv', rows.slice(48)),
    '--out',
    out,
  );
  expect(built.status).toBe(0);
  expect(built.table).toContainEqual({ figure: 'speakers', value: '6' });
  const { status, table } = prosodia('score', manifest('first.csv', first), '--reference', out);
  expect(status).toBe(0);
  expect(table.map((row) => row.heard_as)).toEqual(first.map(({ emotion }) => emotion));
});

test('reference build reads manifests as one, counts other emotions, and replaces a set', () => {
  const out = save(folder, 'merged.json', '');
  expect(prosodia('reference', 'build', manifest('whole.csv', rows), '--out', out)).toMatchObject({
    status: 0,
    stderr: '',
  });
  const whole = readFileSync(out, 'utf8');
  const others = ['fear', 'fear', 'boredom'].map((emotion, i) => ({ ...rows[0], file: `${i}.wav`, emotion }));
  const parts = [manifest('a.csv', rows.slice(0, 2)), manifest('b.csv', [...rows.slice(2), ...others])];
  const { status, stderr } = prosodia('reference', 'build', ...parts, '--out', out);
  expect(status).toBe(0);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('one person: “test 0”'),
    expect.stringContaining('left out: 2 “fear”, 1 “boredom”'),
  ]);
  expect(readFileSync(out, 'utf8')).toBe(whole);
});

test.each([
  ['neutral', 'fewer than 3'],
  ['anger', 'Label it “angry”'],
])('reference build names a take that it cannot use (%s)', (emotion, cause) => {
  const file = save(folder, 'extra.wav', readFileSync(join(folder, rows[0].file)));
  const listed = manifest('extra.csv', [...rows, { ...rows[0], file, emotion, session: 'two' }]);
  const { status, stderr, table } = prosodia(
    'reference',
    'build',
    listed,
    '--out',
    join(folder, 'extra.json'),
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(`^.*extra\\.wav: .*${cause}.*\n$`)]);
  expect(table).toContainEqual({ figure: 'takes', value: `${rows.length}` });
});

test('a set that is refused leaves no file, and --out never replaces a manifest', () => {
  const path = manifest('few.csv', first);
  const out = join(folder, 'few.json');
  expect(prosodia('reference', 'build', path, '--out', out)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('6 speakers'),
  });
  expect(existsSync(out)).toBe(false);
  expect(prosodia('reference', 'build', path, '--out', path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a reference set'),
  });
  expect(readFileSync(path, 'utf8')).toBe(Papa.unparse(first));
});

test('an unknown reference is a wrong call that names the choices', () => {
  expect(prosodia('score', manifest('any.csv', first), '--reference', 'es')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('en, de, pooled'),
  });
});
