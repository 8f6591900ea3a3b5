import { getDefaults, Lexer, type Token, Tokenizer } from 'marked';

/** marked's patterns for these blocks are slow to compile, so they are tried only where such a block could start. */
class ThriftyTokenizer extends Tokenizer {
  override lheading(text: string) {
    const [paragraph = ''] = text.split('\n\n', 1);
    return /\n {0,3}[=-]/.test(paragraph) ? super.lheading(text) : undefined;
  }

  override blockquote(text: string) {
    return /^ {0,3}>/.test(text) ? super.blockquote(text) : undefined;
  }

  override html(text: string) {
    return /^ {0,3}</.test(text) ? super.html(text) : undefined;
  }

  override table(text: string) {
    return /^[^\n]*\n {0,3}[|:-]/.test(text) ? super.table(text) : undefined;
  }
}

export function tokensOf(markdown: string): Token[] {
  return new Lexer({ ...getDefaults(), tokenizer: new ThriftyTokenizer() }).lex(markdown);
}
