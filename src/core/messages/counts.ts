import { messages } from './catalogue';

export const COUNT_PROBLEMS = messages('count', {
  notWhole: 'Expected a whole number such as 1000, 1e6 or 2^40.',
  tooLarge: 'The number is past the limit of 2^{exponent}.',
});
