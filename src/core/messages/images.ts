import { messages } from './catalogue';

export const IMAGE_PROBLEMS = messages('image', {
  tooManyPixels: 'At that cell size the image would be past the limit of {pixels} pixels a side.',
  tooManyFrames: 'An animation has at most {count} frames.',
  tooLargeToAnimate: 'The pattern is too large to animate for that many frames.',
});
