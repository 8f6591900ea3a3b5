/** `crypto.randomUUID` needs HTTPS, which a table's own network doesn't have. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join('');
}
