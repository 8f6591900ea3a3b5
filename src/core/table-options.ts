export type Setting = string | boolean;
export type Settings = Readonly<Record<string, Setting>>;

/** How a table wants a game refereed, which changes no rule. Its name is its flag, and its field in a save. */
export interface TableOption {
  readonly name: string;
  /** The default comes first. With `true` and `false` the flag is `--no-NAME`. */
  readonly values: readonly [usual: Setting, other: Setting, ...more: Setting[]];
  /** What the second value does, as a sentence beside a tick box. */
  readonly summary: string;
  /** The same for each value after that. */
  readonly moreSummaries?: readonly string[];
  /** What the table is told at the start when it keeps the default. */
  readonly caution?: string;
  /** The value that the simulator needs, if not the default. */
  readonly forBots?: Setting;
  /** The default for a table at which bots sit. */
  readonly besideBots?: Setting;
}

interface Tabled {
  readonly table: readonly TableOption[];
}

/** A value for each of a game's table options: the one among `given`, or else its default, which may turn on `given.bots`. */
export function settingsOf({ table }: Tabled, given: object = {}): Settings {
  const fields: Readonly<Record<string, unknown>> = { ...given };
  const hasBots = Array.isArray(fields.bots) && fields.bots.some(Boolean);
  return Object.fromEntries(
    table.map(({ name, values, besideBots }) => [
      name,
      values.find((value) => value === fields[name]) ?? (hasBots ? besideBots : undefined) ?? values[0],
    ]),
  );
}

export function botSettings({ table }: Tabled): Settings {
  return Object.fromEntries(table.map(({ name, values, forBots }) => [name, forBots ?? values[0]]));
}

export function cautions(game: Tabled, given: object): string[] {
  const settings = settingsOf(game, given);
  return game.table.flatMap(({ name, values, caution }) => (caution && settings[name] === values[0] ? [caution] : []));
}
