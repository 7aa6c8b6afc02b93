/** The colours of a rule's states, on any background. */
import type { Rule, UnsupportedRule } from '../life/rules/rule';
import { type Colours, mix, type Rgb } from './colours';

/** How a rule's states are told apart, before any theme is known. */
export type Palette = { readonly states: number } & (
  { readonly kind: 'fade' | 'history' } | { readonly kind: 'table'; readonly given: readonly (Rgb | undefined)[] }
);

/** From state 1 on, in the hues that the forums use: green, a blue trail, pale green, red, yellow and grey. */
// prettier-ignore
const HISTORY: Readonly<Record<'onDark' | 'onLight', readonly Rgb[]>> = {
  onDark: [[0, 220, 0], [30, 45, 140], [216, 255, 216], [240, 50, 50], [255, 235, 0], [120, 120, 120]],
  onLight: [[0, 140, 0], [185, 200, 250], [125, 215, 150], [225, 30, 30], [215, 165, 0], [96, 96, 96]],
};
const FIRST_DYING: Rgb = [240, 130, 20];
const LAST_DYING: Rgb = [150, 60, 200];
const FAINTEST = 0.45;
const LEAST_CONTRAST = 1.6;

/** Undefined where a cell is just dead or alive. */
export function paletteOf(rule: Rule | UnsupportedRule): Palette | undefined {
  if (rule.family === 'table') return { kind: 'table', states: rule.states, given: rule.appearance.colours };
  if (rule.family === 'unsupported' || rule.states === 2) return undefined;
  return { kind: rule.family === 'history' ? 'history' : 'fade', states: rule.states };
}

function luminance(colour: Rgb): number {
  const [red, green, blue] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG counts it: from 1, for none, to 21. */
export function contrast(a: Rgb, b: Rgb): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

/** A rule file's colours were chosen for one background. On another they move towards the text's until they show. */
function visible(colour: Rgb, { dead, alive }: Colours): Rgb {
  let share = 0;
  while (share < 1 && contrast(mix(colour, alive, share), dead) < LEAST_CONTRAST) share += 0.05;
  return mix(colour, alive, share);
}

/** Hues far apart for states that follow each other, since a table's order means nothing. */
function spare(state: number): Rgb {
  const channel = (turn: number): number => Math.round(150 + 100 * Math.cos(state * 2.4 + (turn * 2 * Math.PI) / 3));
  return [channel(0), channel(1), channel(2)];
}

/** A colour for each state. State 0 is always the background. */
export function stateColours(palette: Palette, colours: Colours): Rgb[] {
  const { dead, alive } = colours;
  if (palette.kind === 'history') return [dead, ...HISTORY[luminance(dead) < luminance(alive) ? 'onDark' : 'onLight']];
  return Array.from({ length: palette.states }, (_, state) => {
    if (state === 0) return dead;
    if (palette.kind === 'table') return visible(palette.given[state] ?? (state === 1 ? alive : spare(state)), colours);
    const age = (state - 2) / Math.max(1, palette.states - 3);
    return state === 1 ? alive : mix(dead, mix(FIRST_DYING, LAST_DYING, age), 1 - (1 - FAINTEST) * age);
  });
}
