import { checkImageSize, type Image, joined, letters, unusable, viewOf } from './image.js';

const [END, SCAN, EXIF] = [0xd9, 0xda, 0xe1];
/** Baseline, extended and progressive: the kinds that PDF takes. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const RARE_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const ORIENTATION_TAG = 0x112;

function orientationIn(segment: Uint8Array): number | undefined {
  if (letters(segment, 4, 4) !== 'Exif' || segment.length < 20) return undefined;
  const tiff = viewOf(segment.subarray(10));
  const little = letters(segment, 10, 2) === 'II';
  const table = tiff.getUint32(4, little);
  const count = table + 2 > tiff.byteLength ? 0 : tiff.getUint16(table, little);
  const end = Math.min(tiff.byteLength, table + 2 + 12 * count);
  for (let entry = table + 2; entry + 12 <= end; entry += 12) {
    if (tiff.getUint16(entry, little) === ORIENTATION_TAG) return tiff.getUint16(entry + 8, little);
  }
  return undefined;
}

/** Where a scan's data ends: at the next marker that is not a restart. */
function endOfScan(bytes: Uint8Array, from: number): number {
  for (let place = bytes.indexOf(0xff, from); place >= 0; place = bytes.indexOf(0xff, place + 1)) {
    const next = bytes[place + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return place;
  }
  return bytes.length;
}

/** Walks the whole file, and leaves out its EXIF block, which may say where a photograph was taken. */
export function readJpeg(bytes: Uint8Array): Image {
  const view = viewOf(bytes);
  const kept = [bytes.subarray(0, 2)];
  let frame: Pick<Image, 'width' | 'height' | 'isCmyk'> | undefined;
  let orientation: number | undefined;
  let scanned = false;
  for (let place = 2; place + 2 <= bytes.length; ) {
    const marker = view.getUint8(place + 1);
    // Some cameras pad between segments.
    if (bytes[place] !== 0xff || marker === 0xff) {
      place++;
      continue;
    }
    if (marker === END && frame && scanned) {
      return {
        format: 'jpeg',
        ...frame,
        orientation,
        opaque: true,
        bytes: joined([...kept, bytes.subarray(place, place + 2)]),
      };
    }
    if (marker < 0xc0 || marker === END || place + 4 > bytes.length) break;
    const after = place + 2 + view.getUint16(place + 2);
    if (after > bytes.length) break;
    if (RARE_FRAMES.includes(marker) || (FRAMES.includes(marker) && bytes[place + 4] !== 8)) {
      unusable("is damaged, or a rare kind of JPEG that a PDF can't hold");
    }
    if (FRAMES.includes(marker)) {
      if (after < place + 10 || ![1, 3, 4].includes(view.getUint8(place + 9))) break;
      frame = { isCmyk: bytes[place + 9] === 4, height: view.getUint16(place + 5), width: view.getUint16(place + 7) };
      checkImageSize(frame);
    }
    scanned ||= marker === SCAN;
    const segment = bytes.subarray(place, marker === SCAN ? endOfScan(bytes, after) : after);
    if (marker === EXIF) orientation ??= orientationIn(segment);
    else kept.push(segment);
    place += segment.length;
  }
  return unusable('is damaged or cut short');
}
