import { h, type JSX } from 'preact';
import type { Block, Span } from '../../print/prose/prose.js';
import type { Drawn, Read } from '../print/worker/rules.js';

/** In millimetres. A picture this narrow, such as a house rule's mark, stays beside its words on a phone too. */
const WIDEST_MARK = 12;

function Picture({ picture: { alt, svg, width, aspect, isDice } }: { readonly picture: Drawn }): JSX.Element {
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const style = { '--share': isDice ? undefined : width, '--aspect': aspect };
  return (
    <img class={isDice ? 'thrown' : undefined} src={source} alt={alt} style={style} loading="lazy" decoding="async" />
  );
}

function Spans({ spans }: { readonly spans: readonly Read<Span>[] }): JSX.Element {
  // A screen reader would say a picture's words twice where the text has them too.
  const isSaid = ({ alt }: Drawn): boolean => spans.some((span) => 'text' in span && span.text.trim() === alt);
  return (
    <>
      {spans.map((span, index) => {
        if (!('text' in span)) return <Picture key={index} picture={isSaid(span) ? { ...span, alt: '' } : span} />;
        const text = /italic/i.test(span.face) ? <em>{span.text}</em> : span.text;
        return span.face.startsWith('bold') ? <strong key={index}>{text}</strong> : text;
      })}
    </>
  );
}

function Table({ rows: [head = [], ...rows], aligns }: Read<Extract<Block, { kind: 'table' }>>): JSX.Element {
  const cells = (row: typeof head, isHead: boolean): JSX.Element[] =>
    row.map((spans, column) =>
      h(
        isHead && spans.length > 0 ? 'th' : 'td',
        { style: { textAlign: aligns[column] ?? 'start' } },
        <Spans spans={spans} />,
      ),
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, so a keyboard must reach it
    <div class="table" tabIndex={0}>
      <table>
        <thead>
          <tr>{cells(head, true)}</tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{cells(row, false)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function OneBlock({ block }: { readonly block: Read<Block> }): JSX.Element | null {
  switch (block.kind) {
    case 'heading': {
      // Levels 1 and 2 are taken by the headings of the page and of the sheet that holds these.
      const tag = `h${Math.min(6, block.level + 2)}`;
      return h(tag, { class: ['title', 'major'][block.depth - 1] ?? 'minor' }, <Spans spans={block.spans} />);
    }
    case 'paragraph':
      return (
        <p class={block.spans[0] && 'svg' in block.spans[0] ? 'pictured' : undefined}>
          <Spans spans={block.spans} />
        </p>
      );
    case 'list': {
      const items = block.items.map((blocks, index) => (
        <li key={index}>
          <Blocks blocks={blocks} />
        </li>
      ));
      return block.start === undefined ? (
        <ul>{items}</ul>
      ) : (
        <ol style={{ counterReset: `step ${block.start - 1}` }}>{items}</ol>
      );
    }
    case 'table':
      return <Table {...block} />;
    case 'figure':
      return (
        <figure>
          <Picture picture={block.picture} />
          {block.caption.length > 0 && (
            <figcaption>
              <Spans spans={block.caption} />
            </figcaption>
          )}
        </figure>
      );
    case 'fenced': {
      const isMarked = block.name === 'beside' && Number(block.words[0]) <= WIDEST_MARK;
      return (
        <div class={isMarked ? 'fenced-mark' : `fenced-${block.name}`}>
          <Blocks blocks={block.blocks} />
        </div>
      );
    }
    case 'break':
      return null;
  }
}

export function Blocks({ blocks }: { readonly blocks: readonly Read<Block>[] }): JSX.Element {
  return (
    <>
      {blocks.map((block, index) => (
        <OneBlock key={index} block={block} />
      ))}
    </>
  );
}
