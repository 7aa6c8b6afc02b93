/** Commands that ask how to run or show a pattern. None of them touches the file. */
import type { EngineChoice } from '../../core/engines/engine';
import type { FormatName } from '../../core/formats/types';
import type { Grid } from '../../core/life/edges/topology';
import { powerOfTwo } from '../../core/life/geometry';
import type { Edges } from '../../core/life/pattern';
import { Refusal } from '../../core/messages/refusal';
import { CHOICES, OPENING } from '../../core/messages/topics/previews';
import { withChosenEdges, withChosenRule } from '../../core/operations/choices';
import { parseCount } from '../../core/operations/count';
import { RATES, speedForExponent } from '../../core/simulation/speed';
import type { Colouring } from '../../preview/protocol/host';
import { Preview } from '../preview/preview';
import { COLOURINGS, ENGINE_CHOICES, settings } from '../settings';
import { activePatternUri } from './atHand';
import { ask, type Choice, formatChoices, pick } from './prompts';
import type { Registry } from './registry';
import { pickRule } from './rulePicker';

const speeds = (): Choice<number>[] => [
  ...RATES.map((count, value) => ({ value, label: CHOICES.rate({ count }) })),
  ...[1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64].map((exponent) => ({
    value: speedForExponent(exponent),
    label: CHOICES.stride({ exponent }),
    description: CHOICES.strideMeaning({ count: powerOfTwo(exponent) }),
  })),
];
const engines = (): Choice<EngineChoice>[] =>
  ENGINE_CHOICES.map((value) => ({ value, label: value, description: CHOICES[value]() }));
const edges = (): Choice<Edges | undefined>[] => [
  ...(['torus', 'walls', 'plane'] as const).map((value) => ({
    value,
    label: CHOICES[value](),
    description: CHOICES[`${value}Meaning`](),
  })),
  { value: undefined, label: CHOICES.asFileSays() },
];
const colourings = (): Choice<Colouring>[] => COLOURINGS.map((value) => ({ value, label: CHOICES[value]() }));

/** What the list of edges calls that grid, if it has a name for it. */
function edgesOf(grid: Grid | undefined): Edges | undefined {
  if (!grid) return 'plane';
  return grid.surface === 'torus' || grid.surface === 'walls' ? grid.surface : undefined;
}

export function addChoosingCommands(registry: Registry): void {
  registry.addForPreview('goToGeneration', async (preview, given) => {
    const seed = preview.report?.status.seedGeneration ?? 0n;
    const parse = (text: string): bigint => {
      // Only a pattern that starts before generation 0 has negative generations.
      const generation =
        seed < 0n && text.trim().startsWith('-') ? -parseCount(text.trim().slice(1)) : parseCount(text);
      if (generation < seed) throw new Refusal(OPENING.beforeSeed({ generation: seed }));
      return generation;
    };
    const isGiven = typeof given === 'string' || typeof given === 'number';
    void preview.run({
      type: 'goTo',
      generation: isGiven
        ? parse(String(given))
        : await ask({ prompt: CHOICES.goTo(), placeHolder: CHOICES.goToExamples() }, parse),
    });
  });
  registry.addForPreview(
    'setSpeed',
    async (preview) =>
      void preview.run({
        type: 'setSpeed',
        speed: await pick(CHOICES.speed(), speeds(), preview.report?.status.speed),
      }),
  );
  registry.addForPreview('chooseEngine', async (preview) => {
    const engine = await pick(CHOICES.engine(), engines(), preview.choices.current.engine ?? settings().engine);
    await preview.choices.change((choices) => ({ ...choices, engine }));
  });
  registry.addForPreview('changeEdges', async (preview) => {
    const chosen = await pick(CHOICES.edges(), edges(), edgesOf(preview.report?.facts.grid));
    await preview.choices.change((choices) => withChosenEdges(choices, chosen));
  });
  registry.addForPreview('swapEdges', (preview) => {
    const { grid, guessedEdges } = preview.report?.facts ?? {};
    const wanted = grid ? 'plane' : 'torus';
    return preview.choices.change((choices) => withChosenEdges(choices, wanted === guessedEdges ? undefined : wanted));
  });
  registry.addForPreview('changeColouring', async (preview) =>
    preview.view({ type: 'colour', colouring: await pick(CHOICES.colouring(), colourings()) }),
  );
  registry.addForPreview('changeRule', async (preview, given) => {
    const rule =
      typeof given === 'string'
        ? given
        : await pickRule(registry.readings.ruleFiles, preview.source.uri, preview.report?.facts.rule);
    await preview.choices.change((choices) => withChosenRule(choices, rule));
  });
  registry.add('readAs', async (argument) => {
    const { previews, readings } = registry;
    const uri =
      argument instanceof Preview ? argument.source.uri : (activePatternUri(previews) ?? previews.current?.source.uri);
    if (!uri) throw new Refusal(OPENING.noPattern());
    const choices: Choice<FormatName | undefined>[] = [
      { value: undefined, label: CHOICES.detect() },
      ...formatChoices(),
    ];
    readings.readAs(uri, await pick(CHOICES.readAs(), choices, readings.formatOf(uri)));
  });
}
