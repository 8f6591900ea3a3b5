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

/** The list and one more item. In a simulation this is several times as fast as a spread. */
export function withOne<Item>(items: readonly Item[], item: Item): Item[] {
  const longer = new Array<Item>(items.length + 1);
  for (let index = 0; index < items.length; index++) longer[index] = items[index] as Item;
  longer[items.length] = item;
  return longer;
}

/** The list less one copy of an item, or undefined if it holds none. */
export function withoutOne<Item>(items: readonly Item[], item: Item): Item[] | undefined {
  const gone = items.indexOf(item);
  if (gone < 0) return undefined;
  const shorter = new Array<Item>(items.length - 1);
  for (let index = 0; index < shorter.length; index++) shorter[index] = items[index < gone ? index : index + 1] as Item;
  return shorter;
}

/** The items that share a key, in the order that each key first comes. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
