import { useEffect, useState } from 'preact/hooks';

/** A value that lives outside the page, and redraws the components that use it. */
export class Watched<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  use(): Value {
    const [, setSeen] = useState(this.value);
    useEffect(() => {
      const listener = (): void => setSeen(this.value);
      listener();
      this.listeners.add(listener);
      return () => this.listeners.delete(listener);
    }, []);
    return this.value;
  }
}
