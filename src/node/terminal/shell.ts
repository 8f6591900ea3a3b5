/** What cmd and PowerShell both pass on as it is. PowerShell splits at a comma, and reads a leading @ as a variable. */
const BARE_ON_WINDOWS = /^[\p{L}\p{M}\p{N}_./\\:+-][\p{L}\p{M}\p{N}_./\\:+~-]*$/u;
const BARE = /^[\p{L}\p{M}\p{N}_./:+,@-]+$/u;

/** A path as it must be typed in the user's shell, for a command that we suggest. */
export function shellPath(path: string, platform = process.platform, env = process.env): string {
  // Git Bash sets MSYSTEM, and follows the POSIX rules.
  const windows = platform === 'win32' && !env.MSYSTEM;
  // Quotes would not stop it from being read as a flag.
  const word = path.startsWith('-') ? `./${path}` : path;
  if ((windows ? BARE_ON_WINDOWS : BARE).test(word)) return word;
  if (!windows) return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  // PowerShell expands these between double quotes. cmd, which sets PROMPT, does not, and knows no other quotes.
  if (/[$`“”„]/.test(word) && !env.PROMPT) return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  // A backslash before the closing quote would escape it.
  return `"${word.replace(/\\$/, '/')}"`;
}
