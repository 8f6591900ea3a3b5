// Unpacking the print stack takes a phone a fifth of a second, so this small script does it off the page's thread.
// The first message is main.ts, packed, which then answers all the others.
import { strFromU8 } from 'fflate';
import { type Packed, unpack } from '../../packed.js';

addEventListener('message', ({ data }: MessageEvent<Packed>) => new Function(strFromU8(unpack(data)))(), {
  once: true,
});
