/** FNV-1a, which tells texts apart and keeps no secret. Printed links and lock files hold it, so it never changes. */
export function fingerprint(text: string): string {
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}
