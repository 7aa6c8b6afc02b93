import { Cells } from '../life/cells/cells';
import { drawTree, type Samples, type Viewport } from '../life/cells/raster';
import type { Rect } from '../life/geometry';
import { livingCells } from '../life/marks';
import type { Universe } from '../life/pattern';
import { hasMarks, LIFE, type Rule } from '../life/rules/rule';
import { type Advancing, type Candidate, ENGINE_TRAITS, type EngineName, type EngineTraits } from './engine';

/**
 * The base of the real engines. Each keeps its cells in its own way, and has only to export them as `Cells`. This class
 * answers every question from that export, which it makes at most once a generation.
 * An engine overrides what it can answer faster.
 */
export abstract class ExportingEngine implements Candidate {
  abstract readonly name: EngineName;
  generation = 0n;
  private rule: Rule = LIFE;
  private exported: Cells | undefined = Cells.EMPTY;

  abstract load(universe: Universe): void;
  abstract advance(generations: bigint): Advancing;
  protected abstract export(): Cells;

  get traits(): EngineTraits {
    return ENGINE_TRAITS[this.name];
  }

  /** An engine calls this at the end of its `load`. */
  protected begin({ rule, generation, cells }: Universe): void {
    this.rule = rule;
    this.arrive(generation, cells);
  }

  /** An engine calls this at each new generation, with the cells if it happens to have them. */
  protected arrive(generation: bigint, cells?: Cells): void {
    this.generation = generation;
    this.exported = cells;
  }

  cells(): Cells {
    this.exported ??= this.export();
    return this.exported;
  }

  draw(viewport: Viewport): Samples {
    return drawTree(this.cells(), viewport);
  }

  population(): bigint {
    return livingCells({ cells: this.cells(), rule: this.rule }).population;
  }

  occupiedCells(): bigint {
    return hasMarks(this.rule) ? this.cells().population : this.population();
  }

  bounds(): Rect | undefined {
    return livingCells({ cells: this.cells(), rule: this.rule }).bounds;
  }
}
