import { describe, expect, it } from 'vitest';
import { getField, removeField, setField } from '../../src/formats/design/edit.js';
import { parseDesign } from '../../src/formats/design/parse.js';
import { getTheKey } from '../../src/games/get-the-key/game.js';

const read = (text) =>
  parseDesign('design.yaml', text, {
    host: { beside: (_, path) => path },
    findGame: () => ({ ok: true, value: getTheKey }),
    warn: () => {},
  }).design;

const WRITTEN = `# My game
game: get-the-key
title: 007
version: 1.10 # for Tuesday

rules:
  # Six was too many
  Hand_Size: 4 # or 5
  rocks: 6,4/6,5
print:
`;

describe('editing a design file', () => {
  it('changes one value, as the file spells its name, and nothing else', () => {
    expect(setField(WRITTEN, ['rules', 'hand-size'], 3)).toBe(WRITTEN.replace('Size: 4', 'Size: 3'));
  });

  it('edits a file from Windows, or one indented with no-break spaces, as it does a clean one', () => {
    for (const text of [WRITTEN.replaceAll('\n', '\r\n'), WRITTEN.replaceAll('  ', '\u00a0\u00a0')])
      expect(setField(text, ['rules', 'hand-size'], 3)).toBe(setField(WRITTEN, ['rules', 'hand-size'], 3));
  });

  it('makes the outer fields that are missing or empty', () => {
    expect(setField(WRITTEN, ['print', 'paper'], 'letter')).toBe(`${WRITTEN}  paper: letter\n`);
    expect(setField('game: x\n', ['house-rules', 0, 'name'], 'Mud')).toBe('game: x\nhouse-rules:\n  - name: Mud\n');
    expect(setField('houseRules: []\n', ['house-rules', 0], { name: 'Mud' })).toBe('houseRules:\n  - name: Mud\n');
  });

  it.each(['Take #2', 'null', '1.0', 'a: b', '*star', '!loud', 'back\\slash', '[x]', `"it's"`])(
    'writes the title %s so that it is read back',
    (title) => {
      expect(read(setField(WRITTEN, ['title'], title)).title).toBe(title);
    },
  );

  it('removes a field, keeps the comments above it, and leaves no empty outer field', () => {
    const fewer = removeField(WRITTEN, ['rules', 'hand-size']);
    expect(read(fewer).rules).toEqual({ rocks: [6, 6].map((column, row) => [column, row + 4]) });
    expect(fewer).toContain('# Six was too many');
    expect(removeField('game: x\nrules:\n  rocks: none\n', ['rules', 'rocks'])).toBe('game: x\n');
    expect(removeField('game: x\n# The cards\ndeck: a.csv\n', ['deck'])).toContain('# The cards');
    expect(removeField(WRITTEN, ['images', 'board'])).toBe(WRITTEN);
  });

  it('keeps an empty list of house rules, which turns off the edition’s', () => {
    expect(getField(removeField('house-rules:\n  - name: A\n', ['house-rules', 0]), ['house-rules'])).toEqual([]);
  });

  it('leaves a field alone that shared its value with the one that changed', () => {
    const changed = setField('title: &name Wood\nversion: *name\n', ['title'], 'Moor');
    expect(changed).toBe('title: Moor\nversion: Wood\n');
  });

  it('edits JSON, and refuses text that it could not write back whole', () => {
    const json = setField('{"game": "get-the-key", "rules": {"hand-size": 4}}', ['version'], '2');
    expect(read(json)).toEqual({ version: '2', rules: { 'hand-size': 4 } });
    expect(() => setField('game: [x\ntitle: y', ['title'], 'z')).toThrow(/not valid YAML/);
  });
});
