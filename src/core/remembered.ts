/**
 * Works a value out once for each subject, such as a set of rules, which must never change. A simulation asks about
 * the same one millions of times, so the latest answer is kept nearer to hand than the rest.
 */
export function remembered<Subject extends object, Value extends object>(
  workOut: (subject: Subject) => Value,
): (subject: Subject) => Value {
  const known = new WeakMap<Subject, Value>();
  let latest: { readonly subject: Subject; readonly value: Value } | undefined;
  const recall = (subject: Subject): Value => {
    const value = known.get(subject) ?? workOut(subject);
    known.set(subject, value);
    latest = { subject, value };
    return value;
  };
  return (subject) => (latest !== undefined && latest.subject === subject ? latest.value : recall(subject));
}
