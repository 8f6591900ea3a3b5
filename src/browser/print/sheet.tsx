import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../../web/page/context.js';
import { useAddress } from '../../web/page/loading.js';
import type { PrintWorker } from './print-worker.js';
import type { KeptPage } from './worker/picture.js';

/** The widths of a page's pictures, in pixels. */
const SMALL = 600;
const LARGE = 2200;

interface Props {
  readonly worker: PrintWorker;
  readonly page: KeptPage;
  readonly name: string;
}

/** The small picture stands in until the large one is drawn. */
function Enlarged({ worker, page, name, small }: Props & { readonly small: string }): JSX.Element {
  const [isClose, setClose] = useState(false);
  const large = useAddress(() => worker.run('page', page.number, LARGE), page);
  return (
    <button
      type="button"
      class={isClose ? 'enlarged close' : 'enlarged'}
      aria-label={isClose ? 'Zoom out' : 'Zoom in'}
      onClick={() => setClose(!isClose)}
    >
      <img src={large ?? small} alt={name} />
    </button>
  );
}

/** A page, drawn only once it is in view, since a kit may have hundreds. */
export function Sheet(props: Props): JSX.Element {
  const { worker, page, name } = props;
  const { sheets } = usePage();
  const frame = useRef<HTMLButtonElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  const small = useAddress(() => (isSeen ? worker.run('page', page.number, SMALL) : undefined), isSeen);
  return (
    <button
      ref={frame}
      type="button"
      class="leaf"
      aria-label={name}
      style={{ aspectRatio: `${page.width} / ${page.height}` }}
      onClick={() => small && sheets.open(name, <Enlarged {...props} small={small} />)}
    >
      {small && <img src={small} alt="" decoding="async" />}
    </button>
  );
}
