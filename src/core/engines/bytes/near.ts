import type { Stepper, Workspace } from './workspace';

const TABLE_CELL_WORK = 8;
const QUESTION_WORK = 4000;

/** For the rules that see a 3×3 square, which the kernel knows already (wasm/byteRule.ts). */
export function nearStepper({ kernel, rule, firstCell, result, side, stride }: Workspace): Stepper {
  const isTable = rule.family === 'table';
  return {
    rowsAtOnce: isTable ? side / 8 : side,
    step(firstRow, rows, width) {
      const offset = firstRow * stride;
      const questions = kernel.stepBlock(firstCell + offset, result + offset, width, rows, stride);
      return rows * width * (isTable ? TABLE_CELL_WORK : 1) + questions * QUESTION_WORK;
    },
  };
}
