// What ES2022 and ES2023 added to the library, which Safari 15 lacks. Every browser bundle begins with this.

type Test = (item: unknown, index: number, items: ArrayLike<unknown>) => unknown;

function fill(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods))
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  const place = Math.trunc(index) || 0;
  return this[place < 0 ? this.length + place : place];
}

function findLastIndex(this: ArrayLike<unknown>, test: Test): number {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index, this)) index--;
  return index;
}

const searching = {
  at,
  findLastIndex,
  findLast(this: ArrayLike<unknown>, test: Test): unknown {
    return this[findLastIndex.call(this, test)];
  },
};

const copying = {
  toReversed(this: unknown[]): unknown[] {
    return this.slice().reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number): unknown[] {
    return this.slice().sort(compare);
  },
  with(this: unknown[], index: number, item: unknown): unknown[] {
    const place = index < 0 ? this.length + index : index;
    if (place < 0 || place >= this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = this.slice();
    copy[place] = item;
    return copy;
  },
};

for (const owner of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)])
  fill(owner, { ...searching, ...copying });
fill(Array.prototype, {
  toSpliced(this: unknown[], ...change: [start: number, count: number]): unknown[] {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
});
fill(String.prototype, { at });
fill(Object, {
  hasOwn: (owner: object, name: PropertyKey) => Object.getOwnPropertyDescriptor(owner, name) !== undefined,
});
