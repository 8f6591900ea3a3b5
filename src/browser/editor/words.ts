/** A reader's message as it is said at a cell: with no place before it, and none of the command's flags. */
export function atItsField(message: string): string {
  const why = message
    .replace(/^deck, row \d+: /, '')
    .replace(/^under does, .*? can't be carried out\. /s, '')
    .replace('only a special card takes does', 'only a special card can have effects')
    .replace(/,? or give \w+ font that has it with --font FILE| Use --font FILE to supply it\./, '')
    .replace(/^--font was/, 'Your font was');
  // An effect's word and a file's name keep their own case.
  return /^(the|this|only) /.test(why) ? why.charAt(0).toUpperCase() + why.slice(1) : why;
}
