import { suffixOf } from '../../core/life/ruleAndGrid';
import { Refusal } from '../../core/messages/refusal';
import { type Choices, withChosenRule } from '../../core/operations/choices';
import type { StoredChoices } from '../../preview/protocol/host';

export interface ChoicesListener {
  /** Whether the run can use those with the text as it is. If it cannot, it tells the user why. */
  canUse(choices: Choices): Promise<boolean>;
  changed(): void;
  format(): Choices['format'];
}

/** The one owner of what the user has chosen for a preview. Only the user changes that: the text can only suspend it. */
export class PreviewChoices {
  current: Choices = {};
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly listener: ChoicesListener) {}

  /** The format that the user chose for the document, if any. */
  get format(): Choices['format'] {
    return this.listener.format();
  }

  get stored(): StoredChoices {
    const { grid, rule = '', ...others } = this.current;
    return { ...others, rule: rule + suffixOf(grid) || undefined };
  }

  restore({ rule, edges, engine }: StoredChoices): void {
    try {
      this.current = { ...withChosenRule({ engine }, rule), edges };
    } catch (error) {
      // Stored state may be damaged.
      if (!(error instanceof Refusal)) throw error;
      this.current = { edges, engine };
    }
  }

  /** Each change starts from the result of the one before. One that cannot be used leaves all as it was. */
  change(changed: (choices: Choices) => Choices): Promise<boolean> {
    const turn = this.queue.then(async () => {
      const wanted = changed(this.current);
      if (!(await this.listener.canUse(wanted))) return false;
      this.current = wanted;
      this.listener.changed();
      return true;
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }
}
