import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../../web/page/context.js';
import type { Press } from './press.js';
import type { KeptPage } from './worker/pages.js';

interface Props {
  readonly press: Press;
  readonly page: KeptPage;
  readonly name: string;
}

function Enlarged({ address, name }: { readonly address: string; readonly name: string }): JSX.Element {
  const [isClose, setClose] = useState(false);
  return (
    <button
      type="button"
      class={isClose ? 'enlarged close' : 'enlarged'}
      aria-label={isClose ? 'Zoom out' : 'Zoom in'}
      onClick={() => setClose(!isClose)}
    >
      <img src={address} alt={name} />
    </button>
  );
}

/** A page, drawn only once it is in view, since a kit may have hundreds. */
export function Sheet({ press, page, name }: Props): JSX.Element {
  const { sheets } = usePage();
  const frame = useRef<HTMLButtonElement>(null);
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    let made: string | undefined;
    const watcher = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // It fails only once the screen has been left.
      const picture = await press.run('page', page.number).catch(() => undefined);
      made = picture && URL.createObjectURL(picture);
      setAddress(made);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => {
      watcher.disconnect();
      if (made) URL.revokeObjectURL(made);
    };
  }, []);
  return (
    <button
      ref={frame}
      type="button"
      class="leaf"
      aria-label={name}
      style={{ aspectRatio: `${page.width} / ${page.height}` }}
      onClick={() => address && sheets.open(name, <Enlarged address={address} name={name} />)}
    >
      {address && <img src={address} alt="" decoding="async" />}
    </button>
  );
}
