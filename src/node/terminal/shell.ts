/** Whether a word needs no quotes. PowerShell splits at a comma, and reads a leading @ as a variable. */
function isBare(word: string, windows: boolean): boolean {
  return (windows ? /^[\p{L}\p{M}\p{N}_./\\:+-][\p{L}\p{M}\p{N}_./\\:+~-]*$/u : /^[\p{L}\p{M}\p{N}_./:+,@-]+$/u).test(
    word,
  );
}

/** A path as it must be typed in the user's shell, for a command that we suggest. */
export function shellPath(path: string, platform = process.platform, env = process.env): string {
  // Git Bash sets MSYSTEM, and follows the POSIX rules.
  const windows = platform === 'win32' && !env.MSYSTEM;
  // Quotes would not stop it from being read as a flag.
  const word = path.startsWith('-') ? `./${path}` : path;
  if (isBare(word, windows)) return word;
  if (!windows) return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  // PowerShell expands these between double quotes. cmd, which sets PROMPT, does not, and knows no other quotes.
  if (/[$`“”„]/.test(word) && !env.PROMPT) return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  // A backslash before the closing quote would escape it.
  return `"${word.replace(/\\$/, '/')}"`;
}
