import type { EngineOptions } from '../../core/engines/auto';
import type { Reading } from '../../core/formats/types';
import { excerpt, type Pattern, patternOf } from '../../core/life/pattern';
import type { Task } from '../../core/life/task';
import { EDITING } from '../../core/messages/editing';
import { Refusal } from '../../core/messages/refusal';
import { render } from '../../core/operations/render';
import { write } from '../../core/operations/write';
import type { Results, Request } from '../protocol/run';
import { censusOf, fateOf, objectAt, pathsIn } from './findings';

const FRAME_MS = 100;

/** What a request works on: the pattern as it stood when the request came. */
export interface Subject {
  readonly seed: Pattern;
  readonly present: Pattern;
  readonly reading?: Reading;
  readonly options: EngineOptions;
}

export function* answer(request: Request, { seed, present, reading, options }: Subject): Task<Results[keyof Results]> {
  switch (request.type) {
    case 'identify':
      return yield* fateOf(seed, options);
    case 'census':
      return yield* censusOf(present, request.scope);
    case 'objectAt':
      return yield* objectAt(present, request.cell);
    case 'paths':
      return yield* pathsIn(present, request.scope);
    case 'bounds':
      return present.cells.bounds ?? null;
    case 'write': {
      const { format, area, isBare } = request;
      if (isBare) return yield* write({ ...patternOf(present.cells), rule: present.rule }, format, options);
      if (area) {
        const selected = excerpt(present, area);
        // An empty selection must not wipe out what the clipboard holds.
        if (!selected.cells.bounds) throw new Refusal(EDITING.nothingToCopy());
        return yield* write(selected, format, options);
      }
      return yield* write(present, format, options, { like: reading });
    }
    case 'image':
      return yield* render(present, request.imageType, options, { colours: request.colours, frameMs: FRAME_MS });
  }
}
