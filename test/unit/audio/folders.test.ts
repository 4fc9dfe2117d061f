import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesUnder } from '../../../src-main/audio/folders.ts';
import { save, scratchFolder } from '../../support/recordings.ts';

test.each([
  ['a folder elsewhere', { 'root/link': 'far/near' }, ['link/2.wav']],
  ['a file elsewhere', { 'root/z.wav': 'far/3.wav' }, ['z.wav']],
  ['a folder that is searched anyway', { 'root/a': 'root/own' }, []],
  ['one folder, twice', { 'root/a': 'far/near', 'root/b': 'far/near' }, ['a/2.wav']],
  ['its own folder, or one above', { 'root/own/self': 'root/own', 'root/own/up': '.' }, []],
  [
    'a folder that links back and up',
    { 'root/a': 'far/near', 'far/near/back': 'root', 'far/near/up': 'far' },
    ['a/2.wav'],
  ],
  ['nothing, to be refused by name', { 'root/drive': 'gone', 'root/notes.txt': 'gone' }, ['drive']],
])('a link to %s', async (_, links, added) => {
  const folder = scratchFolder(onTestFinished);
  for (const name of ['root/own/1.wav', 'far/near/2.wav', 'far/3.wav']) save(folder, name, 'sound');
  for (const [link, target] of Object.entries(links)) symlinkSync(join(folder, target), join(folder, link));
  const root = join(folder, 'root');
  const found = await Array.fromAsync(filesUnder(root, ['wav']));
  expect(found.map((path) => relative(root, path))).toEqual(
    ['own/1.wav', ...added].map((path) => join(path)),
  );
});
