import { expect, test } from 'vitest';
import { decodeText, describeGuess } from '../../src/formats/encoding.ts';

const row = (words) => `type,value,title\nadvance,2,${words}\n`;
const rowOf = (hex) => Buffer.from(row(Buffer.from(hex, 'hex').toString('latin1')), 'latin1');

// The bytes are from Python's codecs.
test.each([
  ['windows-1252', 'Zoë', '5a6feb'],
  ['windows-1252', 'Café,It’s €5', '436166e92c49749273208035'],
  ['windows-1252', 'È più in là', 'c8207069f920696e206ce0'],
  ['windows-1252', 'Größe,„Zurück“', '4772f6df652c845a7572fc636b93'],
  ['windows-1252', '¡Atrás!,Año 2º', 'a1417472e173212c41f16f2032ba'],
  ['windows-1252', 'Ação,Põe', '41e7e36f2c50f565'],
  ['windows-1252', 'Blåbær,Løb', '426ce562e6722c4cf862'],
  ['windows-1252', '½ step – “go” ×2', 'bd207374657020962093676f9420d732'],
  ['macintosh', 'Café,It’s far', '4361668e2c4974d57320666172'],
  ['macintosh', 'Rückstoß,Zwei Felder zurück', '529f636b73746fa72c5a7765692046656c646572207a75729f636b'],
  ['ibm850', 'Rückstoß,Zwei Felder zurück', '5281636b73746fe12c5a7765692046656c646572207a757281636b'],
  ['windows-1250', 'Pchnięcie,Cofnij się o pięć pól', '5063686e69ea6369652c436f666e696a207369ea206f207069eae62070f36c'],
  ['windows-1250', 'Štít,Dva kroky vpřed a zpět', '8a74ed742c447661206b726f6b79207670f865642061207a70ec74'],
  ['windows-1254', 'Adım,İki adım koş', '4164fd6d2cdd6b69206164fd6d206b6ffe'],
  ['windows-1251', 'Шаг,Два шага', 'd8e0e32cc4e2e020f8e0e3e0'],
  ['windows-1251', 'Щит', 'd9e8f2'],
  ['koi8-u', 'Шаг,Два шага', 'fbc1c72ce4d7c120dbc1c7c1'],
  ['ibm866', 'Шаг,Два шага', '98a0a32c84a2a020e8a0a3a0'],
  ['windows-1253', 'Βήμα,Δύο βήματα', 'c2deece12cc4fdef20e2deece1f4e1'],
  ['windows-1255', 'מגן,שני צעדים קדימה', 'eee2ef2cf9f0e920f6f2e3e9ed20f7e3e9eee4'],
  ['windows-1256', 'خطوة إلى الأمام', 'ced8e6c920c5e1ec20c7e1c3e3c7e3'],
  ['shift_jis', '前進,二歩すすむ', '914f90692c93f195e082b782b782de'],
  ['gb18030', '前进,向前走两步', 'c7b0bdf82ccff2c7b0d7dfc1bdb2bd'],
  ['big5', '前進,向前走兩步', 'ab65b6692ca656ab65a8aba8e2a842'],
  ['euc-kr', '전진,두 칸 이동', 'c0fcc1f82cb5ce20c4ad20c0ccb5bf'],
])('%s is told from a few words: %s', (encoding, words, hex) => {
  expect(decodeText(rowOf(hex))).toEqual({ text: row(words), encoding, guessed: true });
});

test.each([
  ['utf-8', Buffer.from('\ufeffZoë')],
  ['utf-16le', Buffer.from('Zoë', 'utf16le')],
  ['utf-16be', Buffer.from('\ufeffZoë', 'utf16le').swap16()],
  ['utf-32le', Buffer.from('fffe00005a0000006f000000eb000000', 'hex')],
])('%s is no guess', (encoding, bytes) => {
  expect(decodeText(new Uint8Array(bytes))).toEqual({ text: 'Zoë', encoding, guessed: false });
});

test('lines of UTF-8 in an older file are read as UTF-8', () => {
  const bytes = Buffer.concat([Buffer.from('Zoë\n', 'latin1'), Buffer.from('Zoë and Шаг\n')]);
  expect(decodeText(bytes)).toMatchObject({ text: 'Zoë\nZoë and Шаг\n', guessed: true });
});

test('a guess is named, with a word to check it by', () => {
  expect(describeGuess('d.csv', decodeText(rowOf('d8e0e3')))).toMatch(/^d\.csv .*Windows-1251.*guess.*"Шаг"/);
});
