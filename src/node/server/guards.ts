import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { MOST_SEAT_TOKENS, SEATS_HEADER } from '../../web/protocol.js';

/** A real table makes a few requests a second. */
export const RATE = { burst: 2000, perSecond: 200 } as const;
export const MOST_STREAMS = 64;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The token is in the page's address.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** A person who opened the address in a browser gets the sentence alone. */
export function refuse(
  context: Context,
  status: ContentfulStatusCode,
  code: string,
  say: string,
  more: object = {},
): Response {
  if (context.req.header('Accept')?.includes('text/html')) return context.text(say, status);
  return context.json({ ok: false, code, say, ...more }, status);
}

export const safeHeaders: MiddlewareHandler = async (context, next) => {
  for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  await next();
};

/** Browsers send Origin with any cross-origin request. Scripts send none, and need only the token. */
export const sameOrigin: MiddlewareHandler = async (context, next) => {
  const origin = context.req.header('Origin');
  if (origin === undefined || origin === `http://${context.req.header('Host')}`) return next();
  return refuse(context, 403, 'cross-origin', 'Requests from other sites are not accepted.');
};

/** Digests have one length, so the comparison takes the same time whatever was sent. */
function isToken(given: string | undefined, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given ?? ''), digest(token));
}

function bearerOf(context: Context): string | undefined {
  return /^Bearer (.*)$/i.exec(context.req.header('Authorization') ?? '')?.[1];
}

/** Every token of a request that might hold a seat. */
export function seatTokens(context: Context): string[] {
  const kept = context.req.header(SEATS_HEADER)?.split(' ', MOST_SEAT_TOKENS) ?? [];
  return [bearerOf(context), ...kept].filter((token) => token !== undefined);
}

function bucket(): () => boolean {
  let level: number = RATE.burst;
  let filled = performance.now();
  return () => {
    const now = performance.now();
    level = Math.min(RATE.burst, level + ((now - filled) / 1000) * RATE.perSecond);
    filled = now;
    if (level < 1) return false;
    level--;
    return true;
  };
}

/** Whatever is outside the API may be an address that somebody typed. */
function isForPeople({ req: { method, path } }: Context): boolean {
  return ['GET', 'HEAD'].includes(method) && !path.startsWith('/api/');
}

/** Checks the token and the rate. Strangers have an allowance of their own, so they can't use up the table's. */
export function gate(
  tokens: () => readonly string[],
  isPublic: (path: string) => boolean,
  page: string,
): MiddlewareHandler {
  const allowances = { table: bucket(), strangers: bucket() };
  return async (context, next) => {
    const isPage = isForPeople(context);
    const given = [bearerOf(context), ...(isPage ? [context.req.query('token')] : [])];
    const known = tokens().some((token) => given.some((one) => isToken(one, token)));
    if (!allowances[known ? 'table' : 'strangers']()) {
      context.header('Retry-After', '1');
      return refuse(
        context,
        429,
        'too-many-requests',
        `Too many requests: the limit is ${RATE.perSecond} a second. Try again in a moment.`,
      );
    }
    if (known || isPublic(context.req.path)) return next();
    context.header('WWW-Authenticate', 'Bearer');
    // The page holds nothing of the game, and tells a guest to scan the code.
    if (isPage) return context.html(page, 401);
    return refuse(
      context,
      401,
      'unauthorized',
      'Send the token from the page’s address as "Authorization: Bearer TOKEN".',
    );
  };
}
