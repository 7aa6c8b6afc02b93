/** What Identify says that a pattern is, or becomes. */
import { labels, messages } from '../catalogue';

export const IDENTITY_VERDICTS = messages('identity', {
  stillLife: 'Still life',
  namedStillLife: '{name}: still life',
  oscillator: 'Oscillator of period {period}',
  namedOscillator: '{name}: oscillator of period {period}',
  spaceship: 'Spaceship of period {period}, {speed}',
  namedSpaceship: '{name}: spaceship of period {period}, {speed}',
  gun: 'Gun of period {period}, emitting {output}',
  puffer: 'Puffer of period {period}, {speed}',
  rake: 'Rake of period {period}, {speed}, emitting {output}',
  dies: 'Dies at generation {generation}',
  settles: [
    'Settles at generation {generation} with {count} cell: the population repeats from then on',
    'Settles at generation {generation} with {count} cells: the population repeats from then on',
  ],
  unknown: 'Unknown: it has not died, repeated or settled by generation {generation}',
});

export const IDENTITY_LABELS = labels({
  withApgcode: '{verdict} ({apgcode})',
  counted: '{count} × {object}',
  orthogonal: '{speed} orthogonal',
  diagonal: '{speed} diagonal',
  oblique: '{speed} oblique',
});
