import type { ComponentChild } from 'preact';

/** The sheets that lie over the game. Each is an entry in the browser's history, so Back closes it. */
export class Sheets {
  stack: readonly { readonly title: string; readonly content: ComponentChild }[] = [];

  constructor(private readonly changed: () => void) {
    history.replaceState(null, '');
    addEventListener('popstate', ({ state }) => this.cutTo(state?.sheets ?? 0));
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
  }

  open(title: string, content: ComponentChild): void {
    this.stack = [...this.stack, { title, content }];
    history.pushState({ sheets: this.stack.length }, '');
    this.changed();
  }

  close(count = 1): void {
    if (this.stack.length === 0) return;
    history.go(-count);
    this.cutTo(this.stack.length - count);
  }

  closeAll(): void {
    this.close(this.stack.length);
  }

  private cutTo(depth: number): void {
    if (depth >= this.stack.length) return;
    this.stack = this.stack.slice(0, depth);
    this.changed();
  }
}
