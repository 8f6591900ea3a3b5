import { formatDice, type SeenDice } from '../../../core/dice.js';
import type { DicePad } from '../../../referee/panel.js';
import { keep, kept } from '../kept.js';
import type { Client } from './client.js';
import { type Draft, rollOf } from './draft.js';

interface Held {
  readonly step: string;
  /** What to call the roll's owner: `Ada’s `, or nothing. */
  readonly whose: string;
  readonly draft: Draft;
}

/** The roll that this device is entering. It belongs to the step at which it was begun, and ends with it. */
export class Tray {
  private held = kept<Held>('roll');
  /** The roll that is on its way. It is kept apart, so that one which is cancelled lacks only its last row. */
  private sent: Draft | undefined;

  constructor(private readonly client: Client) {
    client.listen(() => this.follow());
  }

  get draft(): Draft | undefined {
    return this.sent ?? this.held?.draft;
  }

  /** Takes a changed draft, and sends it if it is whole. */
  set(pad: DicePad, draft: Draft): void {
    const { client } = this;
    if (!client.admits()) return;
    const roll = rollOf(pad, draft);
    if (roll) void this.send(pad, roll, draft);
    else this.hold({ ...this.due(), draft });
  }

  async send({ command }: DicePad, dice: SeenDice, draft = this.draft): Promise<void> {
    const { client } = this;
    if (!client.admits()) return;
    const { step, whose } = this.due();
    const submission = { line: `${command} ${formatDice(dice)}` };
    const isFace = Boolean(draft?.faces.length);
    this.sent = draft;
    const { ok } = await client.send({ submission, moment: step, isFace, label: whose + formatDice(dice) });
    this.sent = undefined;
    if (!ok) client.changed();
  }

  private due(): Omit<Held, 'draft'> {
    const { moments, table } = this.client.snapshot ?? {};
    const name = table?.state.players[table.screen.seat ?? -1]?.name ?? table?.state.turn;
    return { step: moments?.step ?? '', whose: name ? `${name}’s ` : '' };
  }

  private hold(held: Held | undefined): void {
    this.held = held;
    keep('roll', held);
  }

  private follow(): void {
    const { held, client } = this;
    if (!held || !client.snapshot || held.step === client.snapshot.moments.step) return;
    this.hold(undefined);
    this.sent = undefined;
    // The outbox says what became of a roll that was sent.
    if (held.draft.faces.length > 0 && !client.outbox.entry)
      client.tell(`Not counted: ${held.whose}${formatDice(held.draft.faces)}. The game had moved on.`);
  }
}
