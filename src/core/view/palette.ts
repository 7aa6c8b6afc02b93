/** The colours of a rule's states, on any background. */
import { isRunnable, type Rule, type UnsupportedRule } from '../life/rules/rule';
import type { StateColouring } from '../life/rules/traits';
import { type Colours, mix, type Rgb } from './colours';

/** All that has to be known of a rule to colour its states. It is plain data, so it can be sent to the page. */
export type Palette = StateColouring & { readonly states: number };

const FIRST_DYING: Rgb = [240, 130, 20];
const LAST_DYING: Rgb = [150, 60, 200];
/** How strongly the last of the dying states is coloured. */
const FAINTEST = 0.45;
const LEAST_CONTRAST = 1.6;
const MIXING_STEP = 0.05;
/** In radians. Hues that are each this far from the last never bunch up. */
const GOLDEN_ANGLE = 2.4;
const SPARE_COLOURS = { middle: 150, swing: 100 };

/** Undefined where a cell is just dead or alive. */
export function paletteOf(rule: Rule | UnsupportedRule): Palette | undefined {
  if (!isRunnable(rule) || !rule.colouring) return undefined;
  return { ...rule.colouring, states: rule.states };
}

/** WCAG's relative luminance, with a plain gamma of 2.2 for its curve. */
function luminance(colour: Rgb): number {
  const [red, green, blue] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG counts it: from 1, for none, to 21. */
export function contrast(a: Rgb, b: Rgb): number {
  const first = luminance(a) + 0.05;
  const second = luminance(b) + 0.05;
  return Math.max(first / second, second / first);
}

/**
 * A rule file's colours were chosen for one background. On another they move towards the live colour until they show.
 */
function visible(colour: Rgb, { dead, alive }: Colours): Rgb {
  let share = 0;
  while (share < 1 && contrast(mix(colour, alive, share), dead) < LEAST_CONTRAST) share += MIXING_STEP;
  return mix(colour, alive, share);
}

/**
 * For a state that was given no colour. States that follow each other get hues far apart: their order means nothing.
 */
function spareColour(state: number, { alive }: Colours): Rgb {
  if (state === 1) return alive;
  const channel = (index: number): number => {
    const angle = state * GOLDEN_ANGLE + (index * 2 * Math.PI) / 3;
    return Math.round(SPARE_COLOURS.middle + SPARE_COLOURS.swing * Math.cos(angle));
  };
  return [channel(0), channel(1), channel(2)];
}

function fadingColour(state: number, states: number, { dead, alive }: Colours): Rgb {
  if (state === 1) return alive;
  // From 0 in the first dying state to 1 in the last.
  const age = (state - 2) / Math.max(1, states - 3);
  const strength = 1 - (1 - FAINTEST) * age;
  return mix(dead, mix(FIRST_DYING, LAST_DYING, age), strength);
}

function colourOf(state: number, palette: Palette, colours: Colours): Rgb {
  switch (palette.kind) {
    case 'fading':
      return fadingColour(state, palette.states, colours);
    case 'customary': {
      const isDark = luminance(colours.dead) < luminance(colours.alive);
      return (isDark ? palette.onDark : palette.onLight)[state - 1];
    }
    case 'given':
      return visible(palette.given[state] ?? spareColour(state, colours), colours);
  }
}

/** A colour for each state. State 0 is always the background. */
export function stateColours(palette: Palette, colours: Colours): Rgb[] {
  return Array.from({ length: palette.states }, (_, state) =>
    state === 0 ? colours.dead : colourOf(state, palette, colours),
  );
}
