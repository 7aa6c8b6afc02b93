/** Fenced `life` and `rle` blocks, drawn for Markdown's own preview. */
import type { MarkdownIt } from 'markdown-it';
import { locateProblems, readPattern } from '../../core/formats/read';
import { layOut } from '../../core/images/layout';
import { svg } from '../../core/images/svg';
import { ORIGIN } from '../../core/life/geometry';
import { livingCells } from '../../core/life/marks';
import type { RuleFinder } from '../../core/life/rules/table/finding';
import { MARKDOWN } from '../../core/messages/markdown';
import type { Colours } from '../../core/view/colours';
import { paletteOf, stateColours } from '../../core/view/palette';
import { languageOf } from './fences';

const LONGEST_BLOCK = 2_000_000;
const MOST_SAMPLES = 400;
const USUAL_PIXELS = 240;

/** What a block needs from the editor around it. */
export interface BlockSurroundings {
  readonly colours: Colours;
  readonly findRuleFile?: RuleFinder;
}

function blockHtml(
  text: string,
  language: string,
  escape: (text: string) => string,
  { colours, findRuleFile }: BlockSurroundings,
): string {
  if (text.length > LONGEST_BLOCK) return `<p class="life-error">${escape(MARKDOWN.tooLong())}</p>`;
  const reading = readPattern(text, { fileName: `block.${language}`, findRuleFile });
  const { pattern } = reading;
  const problems = locateProblems(reading)
    .slice(0, 5)
    .map(
      ({ severity, line, column, message }) =>
        `<p class="life-${severity}">${escape(line && column ? MARKDOWN.problemAt({ line, column, problem: message }) : message)}</p>`,
    );
  if (!pattern) return `${problems.join('')}<pre><code>${escape(text)}</code></pre>`;
  const layout = layOut(
    { frames: [pattern.cells], drift: ORIGIN, grid: pattern.grid },
    MOST_SAMPLES,
    undefined,
    USUAL_PIXELS,
  );
  const [name, count, palette] = [pattern.name, livingCells(pattern).population, paletteOf(pattern.rule)];
  const label = name ? MARKDOWN.namedPicture({ name, count }) : MARKDOWN.picture({ count });
  const caption = name ? `<figcaption>${escape(name)}</figcaption>` : '';
  return `<div role="img" aria-label="${escape(label)}">${svg(pattern.cells, layout, 'none', 'currentColor', palette && stateColours(palette, colours))}</div>${caption}${problems.join('')}`;
}

export function drawBlocks(
  markdown: MarkdownIt,
  surroundingsOf: (environment: unknown) => BlockSurroundings,
): MarkdownIt {
  const { rules } = markdown.renderer;
  const otherFence = rules.fence;
  rules.fence = (tokens, index, options, environment, renderer): string => {
    const token = tokens[index];
    const language = languageOf(token.info);
    if (!language) return otherFence?.(tokens, index, options, environment, renderer) ?? '';
    // These attributes are how VS Code scrolls the preview with the text.
    return `<figure class="life-board code-line" data-line="${token.map?.[0] ?? 0}">${blockHtml(token.content, language, markdown.utils.escapeHtml, surroundingsOf(environment))}</figure>\n`;
  };
  return markdown;
}
