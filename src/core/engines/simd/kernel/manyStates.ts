// The simd kernel's entry for Generations and History.
export * from './index';
export { useGenerations, useHistory } from './states';
