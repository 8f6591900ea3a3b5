/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}.`);
  return item;
}

/** Whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The list less one copy of an item, or undefined if it holds none. */
export function withoutOne<Item>(items: readonly Item[], item: Item): Item[] | undefined {
  const index = items.indexOf(item);
  return index < 0 ? undefined : items.toSpliced(index, 1);
}

/** Every seat once, going round the table from `first`. */
export function seatsFrom(first: number, count: number): number[] {
  return range(first, first + count - 1).map((seat) => seat % count);
}
