import type { Rgb } from '../../../core/view/colours';
import { element } from '../dom';

const NAMES = ['dead', 'alive', 'born', 'died', 'young', 'middle', 'old', 'accent', 'asked'] as const;

/** The board's colours, from the `--life-…` variables in preview.css. */
export type Theme = Readonly<Record<(typeof NAMES)[number], Rgb>> & {
  readonly isHighContrast: boolean;
  readonly font: string;
};

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

export function readTheme(): Theme {
  const probe = document.body.appendChild(element('span'));
  const colours = NAMES.map((name): [string, Rgb] => {
    probe.style.color = `var(--life-${name})`;
    const [red = 0, green = 0, blue = 0] =
      getComputedStyle(probe)
        .color.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    return [name, [red, green, blue]];
  });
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
