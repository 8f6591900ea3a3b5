/** An expected failure is a value. Exceptions are for bugs and failed I/O. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function err<const Failure>(error: Failure): Result<never, Failure> {
  return { ok: false, error };
}

/** Maps every item, stopping at the first failure. */
export function collect<Item, Value, Failure>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result<Value, Failure>,
): Result<Value[], Failure> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

export function map<Value, Mapped, Failure>(
  result: Result<Value, Failure>,
  change: (value: Value) => Mapped,
): Result<Mapped, Failure> {
  return result.ok ? ok(change(result.value)) : result;
}
