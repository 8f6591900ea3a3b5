/** A way of writing text from before Unicode, with what tells its readings apart from another's. */
export interface CodePage {
  /** As `TextDecoder` knows it. */
  readonly label: string;
  readonly name: string;
  /** How surprising it is to meet at all, in bits. */
  readonly rarity: number;
  /** For each language that it serves, the letters beyond ASCII, commonest first. */
  readonly alphabets: readonly string[];
  /** For two-byte pages: the page and span of codes in which a national standard lists the everyday characters. */
  readonly everyday?: readonly [label: string, first: number, last: number];
}

const WESTERN = [
  'éèàêçôâîùûëïœ',
  'üäößé',
  'óáíéñúü',
  'ãçéáíóêõúàâô',
  'àèòùéì',
  'äöåé',
  'äõüöšž',
  'åøæé',
  'ëéïèöü',
  'óéàèíòçúïü',
  'ðáíéóúþæöý',
  // English, with its loanwords and names.
  'éëñüöáèïíóçäàâêôúåøæãî',
];
const CENTRAL = ['łęąóżśćńź', 'íáéěřčžýšůúňťďó', 'áíéčýžšúľťôňäóďĺŕ', 'áéóöőíüúű', 'čšžćđ', 'ăţşîâ'];
const CYRILLIC = [
  'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфёъ',
  'оаниівтерсклудмпзяьбгчхйцжюшєїщфґ',
  'аоеинтрсвлкдпмузјгбъчяцшжхњфћљщђџйю',
];
const JAPANESE = ['のーをにいはすしンるでまたとなてがスルトかれっイドらカクラリ'];

const page = (label: string, name: string, rarity: number, alphabets: readonly string[]): CodePage => ({
  label,
  name,
  rarity,
  alphabets,
});

export const WINDOWS_WESTERN = page('windows-1252', 'Western (Windows-1252)', 0, WESTERN);

export const CODE_PAGES: readonly CodePage[] = [
  WINDOWS_WESTERN,
  page('macintosh', 'Western (Mac Roman)', 4, WESTERN),
  page('ibm850', 'Western (DOS 850)', 7, WESTERN),
  page('windows-1250', 'Central European (Windows-1250)', 4, CENTRAL),
  page('iso-8859-2', 'Central European (ISO 8859-2)', 7, CENTRAL),
  page('windows-1254', 'Turkish (Windows-1254)', 3, ['ıüşçğöİâ']),
  page('windows-1257', 'Baltic (Windows-1257)', 7, ['ėšųąįžūčę', 'āēīšūņļžķģč', 'äõüöšž']),
  page('windows-1251', 'Cyrillic (Windows-1251)', 1, CYRILLIC),
  page('koi8-u', 'Cyrillic (KOI8)', 6, CYRILLIC),
  page('ibm866', 'Cyrillic (DOS 866)', 6, CYRILLIC),
  page('x-mac-cyrillic', 'Cyrillic (Mac)', 8, CYRILLIC),
  page('windows-1253', 'Greek (Windows-1253)', 3, ['αοτεινρσκηπμυςλίόάέδγήωχύθφώβξζψϊϋΐ']),
  page('windows-1255', 'Hebrew (Windows-1255)', 3, ['יוהלתאמרבשנעדקםחפכסןצגטזךףץ']),
  page('windows-1256', 'Arabic (Windows-1256)', 5, ['اليمورنتبةدعفسهكقحأجصطخإشىضزغذثئءظؤآپچکگژ']),
  page('windows-874', 'Thai (Windows-874)', 6, ['านรอ่กเงม้ัลดยวีทิตสไบปหคะแืพจขใช็ูุำ์ถโผซึณธฟญษศภฉฐฝๆฤ๊ฎฏฮ๋']),
  { ...page('shift_jis', 'Japanese (Shift JIS)', 3, JAPANESE), everyday: ['euc-jp', 0xb0a1, 0xcfd3] },
  { ...page('euc-jp', 'Japanese (EUC-JP)', 7, JAPANESE), everyday: ['euc-jp', 0xb0a1, 0xcfd3] },
  {
    ...page('gb18030', 'Simplified Chinese (GBK)', 3, [
      '的一不是在有个了中人大为上到用以时可前后出动行进退步格牌手两回对你方无法',
    ]),
    everyday: ['gb18030', 0xb0a1, 0xd7f9],
  },
  {
    ...page('big5', 'Traditional Chinese (Big5)', 4, [
      '的一不是在有個了中人大為上到用以時可前後出動行進退步格牌手兩回對你方無法',
    ]),
    everyday: ['big5', 0xa440, 0xc67e],
  },
  {
    ...page('euc-kr', 'Korean (EUC-KR)', 3, ['이다는을의에가하지를로한고니기스수리사서자시어으도정일대전드합은']),
    everyday: ['euc-kr', 0xb0a1, 0xc8fe],
  },
];

/** The upper half of the page behind Excel's "CSV (MS-DOS)", which `TextDecoder` lacks. */
const DOS_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

export function decodeAs(label: string, bytes: Uint8Array): string {
  if (label === 'ibm850') {
    return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : DOS_850[byte - 0x80])).join('');
  }
  const decoder = new TextDecoder(label);
  // Without `stream`, some Node releases decode Windows-1252 as Latin-1 and lose curly quotes and the euro sign.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
