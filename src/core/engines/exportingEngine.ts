import { Cells } from '../life/cells/cells';
import { drawTree, type Samples, type Viewport } from '../life/cells/raster';
import type { Rect } from '../life/geometry';
import { livingCells } from '../life/marks';
import type { Universe } from '../life/pattern';
import { LIFE, type Rule } from '../life/rules/rule';
import type { Candidate, EngineName, Progress } from './engine';

/** Answers every question from the exported cells, made once a generation. An engine overrides what it can do faster. */
export abstract class ExportingEngine implements Candidate {
  abstract readonly name: EngineName;
  generation = 0n;
  private rule: Rule = LIFE;
  private exported: Cells | undefined = Cells.EMPTY;

  abstract load(universe: Universe): void;
  abstract advance(generations: bigint): Generator<Progress, void, void>;
  protected abstract export(): Cells;

  /** Ends `load`. */
  protected begin({ rule, generation, cells }: Universe): void {
    this.rule = rule;
    this.arrive(generation, cells);
  }

  protected arrive(generation: bigint, cells?: Cells): void {
    this.generation = generation;
    this.exported = cells;
  }

  cells(): Cells {
    return (this.exported ??= this.export());
  }

  draw(viewport: Viewport): Samples {
    return drawTree(this.cells(), viewport);
  }

  population(): bigint {
    return livingCells({ cells: this.cells(), rule: this.rule }).population;
  }

  occupiedCells(): bigint {
    return this.rule.family === 'history' ? this.cells().population : this.population();
  }

  bounds(): Rect | undefined {
    return livingCells({ cells: this.cells(), rule: this.rule }).bounds;
  }
}
