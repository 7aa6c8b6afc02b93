import { GRID_LINE_STRENGTH, mix, type Rgb } from '../../../core/view/colours';
import { element } from '../dom';

const NAMES = ['dead', 'alive', 'born', 'died', 'young', 'middle', 'old', 'accent', 'asked'] as const;
const NUMBERS = /[\d.]+/g;
/** Grid lines are this many times as strong in a high-contrast theme. */
const HIGH_CONTRAST_BOOST = 2.5;

/** The board's colours, from the `--life-…` variables in preview.css. */
export type Theme = Readonly<Record<(typeof NAMES)[number], Rgb>> & {
  readonly isHighContrast: boolean;
  readonly font: string;
};

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

/** A theme may write a colour in any way. The browser gives that of an element as `rgb(1, 2, 3)`. */
function resolved(probe: HTMLElement, variable: string): Rgb {
  probe.style.color = `var(${variable})`;
  const [red = 0, green = 0, blue = 0] = getComputedStyle(probe).color.match(NUMBERS)?.map(Number) ?? [];
  return [red, green, blue];
}

export function gridLineColour({ dead, alive, isHighContrast }: Theme): string {
  return css(mix(dead, alive, GRID_LINE_STRENGTH * (isHighContrast ? HIGH_CONTRAST_BOOST : 1)));
}

export function readTheme(): Theme {
  const probe = document.body.appendChild(element('span'));
  const colours = NAMES.map((name): [string, Rgb] => [name, resolved(probe, `--life-${name}`)]);
  probe.remove();
  return {
    ...(Object.fromEntries(colours) as Record<(typeof NAMES)[number], Rgb>),
    isHighContrast: document.body.classList.contains('vscode-high-contrast'),
    font: getComputedStyle(document.body).fontFamily,
  };
}

/** VS Code changes the theme by rewriting the root's style and the body's class. A canvas does not notice. */
export function onThemeChange(callback: () => void): void {
  const observer = new MutationObserver(callback);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
}
