/** The census: counting the objects on a board by kind. */
import { labels, messages } from '../catalogue';

export const CENSUS_PROBLEMS = messages('census', {
  rule: 'A census needs a rule with two states, eight neighbours at most and no B0, which {rule} is not.',
});

export const CENSUS = labels({
  count: 'Count',
  name: 'Name',
  apgcode: 'apgcode',
  nothing: 'There are no objects.',
  unsettled: ['{count} live cell is in no object.', '{count} live cells are in no object.'],
  longestPeriod: 'Periods above {count} were not looked for.',
  leftOut: 'The board is past the limit of {limit} live cells, so {count} were left out.',
  noneFound: 'No objects were found.',
  largeGroups:
    '{count} cells are in groups past the limit of {limit} cells, where periods above {period} are not looked for.',
});

export const CENSUS_COMMAND = labels({
  help: 'count the objects, by kind',
  identifyCensus: 'also list the objects that it settles into, or makes in a period',
  counting: 'Counting {percent}%',
});

export const CENSUS_PANEL = labels({
  title: 'Census',
  close: 'Close Census',
  identify: 'Identify',
  identifyHint: 'Say what the pattern is, or becomes',
  copy: 'Copy as Table',
  copied: 'Copied',
  cancel: 'Cancel',
  cancelled: 'Cancelled.',
  retry: 'Try Again',
  fate: 'What it becomes',
  floatingFate: 'What the board would become',
  generation: 'Objects at generation {generation}',
  selection: 'Selected at generation {generation}',
  row: '{count} × {title}, {apgcode}',
  unlisted: ['{count} rarer kind is not listed.', '{count} rarer kinds are not listed.'],
  unmarked: 'At most {count} of a kind are marked on the board.',
  underRule: 'Under the rule {rule}.',
});

export const OBJECT_SORTS = labels({
  stillLife: 'Still life of {size} cells',
  oscillator: 'Oscillator of period {size}',
  spaceship: 'Spaceship of period {size}',
});
