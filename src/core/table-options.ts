export type Setting = string | boolean;
export type Settings = Readonly<Record<string, Setting>>;

/** How a table wants a game refereed, which changes no rule. Its name is its flag, and its field in a save. */
export interface TableOption {
  readonly name: string;
  /** The default, and the one alternative. With `true` and `false` the flag is `--no-NAME`. */
  readonly values: readonly [usual: Setting, other: Setting];
  /** What the alternative does, as a sentence beside a tick box. */
  readonly summary: string;
  /** What the table is told at the start when it keeps the default. */
  readonly caution?: string;
  /** The value that bots need, if not the default. */
  readonly forBots?: Setting;
}

interface Tabled {
  readonly table: readonly TableOption[];
}

/** A value for each of a game's table options: the one among `given`, or else its default. */
export function settingsOf({ table }: Tabled, given: object = {}): Settings {
  const fields: Readonly<Record<string, unknown>> = { ...given };
  return Object.fromEntries(
    table.map(({ name, values }) => [name, values.find((value) => value === fields[name]) ?? values[0]]),
  );
}

export function botSettings({ table }: Tabled): Settings {
  return Object.fromEntries(table.map(({ name, values, forBots }) => [name, forBots ?? values[0]]));
}

export function cautions(game: Tabled, given: object): string[] {
  const settings = settingsOf(game, given);
  return game.table.flatMap(({ name, values, caution }) => (caution && settings[name] === values[0] ? [caution] : []));
}
