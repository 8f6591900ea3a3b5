import type { Size } from '../../print/geometry.js';
import { type Image, JPEG_QUALITY, type OpenedPicture, type Pixels, toImage } from '../../print/pictures/image.js';

async function drawn(picture: HTMLImageElement, { width, height }: Size): Promise<Pixels> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no canvas.');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, width, height);
  return {
    rgba: pen.getImageData(0, 0, width, height).data,
    async encode(format) {
      const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, `image/${format}`, JPEG_QUALITY / 100));
      return new Uint8Array(await new Response(blob).arrayBuffer());
    },
  };
}

/** An image element runs none of an SVG's scripts and fetches nothing for it. A browser tells other kinds by their contents. */
async function open(file: Uint8Array, isVector: boolean): Promise<OpenedPicture> {
  const picture = document.createElement('img');
  picture.src = URL.createObjectURL(new Blob([file as BlobPart], { type: isVector ? 'image/svg+xml' : '' }));
  await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror })).finally(() =>
    URL.revokeObjectURL(picture.src),
  );
  return { width: picture.naturalWidth, height: picture.naturalHeight, isVector, draw: (size) => drawn(picture, size) };
}

/** It runs in the page, since a worker has no image element, and in Safari 15 no canvas. */
export function readPicture(path: string, file: Uint8Array, room: Size): Promise<Image> {
  return toImage(path, file, room, (bytes) => open(bytes, /\.svg$/i.test(path)));
}
