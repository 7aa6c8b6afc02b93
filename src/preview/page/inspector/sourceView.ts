import { INSPECTOR_PANEL } from '../../../core/messages/topics/inspector';
import type { ChainLink, Inspection } from '../../protocol/run';
import { element } from '../dom';

/** Each finds comments and keywords. Strings are matched too, so that nothing within one is taken for either. */
const TOKENS = {
  script:
    /(?<comment>\/\/.*)|\b(?:yield\*?|function\*?|const|let|for|of|if|else|while|return|export|import|from|type)(?!\w)|(?<quote>['"`]).*?\k<quote>/g,
  python:
    /(?<comment>#.*)|\b(?:yield|from|def|class|for|in|if|elif|else|while|and|or|not|return|import|as)(?!\w)|(?<quote>['"]).*?\k<quote>/g,
};

function coloured(code: string, tokens: RegExp): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let at = 0;
  for (const match of code.matchAll(tokens)) {
    const { comment, quote } = match.groups ?? {};
    if (quote) continue;
    parts.push(code.slice(at, match.index), element('span', comment ? 'comment' : 'keyword', match[0]));
    at = match.index + match[0].length;
  }
  return [...parts, code.slice(at)];
}

/** A program's source, with each suspended `yield` marked and the innermost kept in view. */
export class SourceView {
  readonly root = element('pre', 'source');
  private text = '';
  private tokens = TOKENS.script;
  private code: string[] = [];
  private lines: HTMLElement[] = [];
  private marked: readonly ChainLink[] = [];

  constructor() {
    Object.assign(this.root, { tabIndex: 0, role: 'region', ariaLabel: INSPECTOR_PANEL.source() });
    // At another width the lines wrap elsewhere.
    new ResizeObserver(() => {
      const innermost = this.marked.at(-1);
      if (innermost) this.reveal(innermost.line);
    }).observe(this.root);
  }

  show(source: Inspection['source'] | undefined, chain: readonly ChainLink[]): void {
    if (!source) return this.setText('');
    this.tokens = source.name.toLowerCase().endsWith('.py') ? TOKENS.python : TOKENS.script;
    if (source.text !== this.text) this.setText(source.text);
    for (const { line } of this.marked) this.lines[line].replaceChildren(...this.coloured(this.code[line]));
    this.marked = chain;
    for (const link of chain) this.mark(link, link === chain.at(-1));
    this.reveal(chain.at(-1)?.line ?? source.entryLine);
  }

  reveal(line: number): void {
    const { root } = this;
    const { offsetTop, offsetHeight } = this.lines[line];
    root.scrollTop = offsetTop + (offsetHeight - root.clientHeight) / 2;
  }

  private mark({ line, column, length }: ChainLink, isInnermost: boolean): void {
    const code = this.code[line];
    const end = column + length;
    this.lines[line].replaceChildren(
      ...this.coloured(code.slice(0, column)),
      element('mark', isInnermost ? 'current' : '', ...this.coloured(code.slice(column, end))),
      ...this.coloured(code.slice(end)),
    );
  }

  private coloured(code: string): (Node | string)[] {
    return coloured(code, this.tokens);
  }

  private setText(text: string): void {
    this.text = text;
    this.code = text.trimEnd().split(/\r?\n/);
    this.lines = this.code.map((code) => element('div', 'line', ...this.coloured(code)));
    this.marked = [];
    this.root.replaceChildren(...this.lines);
  }
}
