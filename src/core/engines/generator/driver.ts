import type { LifeEvent, State } from './events';
import type { EventLoop } from './program';
import type { World } from './world';

/** The other half of the lesson: the only code that touches the world. */
export class Driver {
  /** What the generator will be sent when it is next resumed. */
  reply: State | undefined;

  constructor(
    private readonly world: World,
    private readonly loop: EventLoop,
  ) {}

  /** Resumes the generator up to its next `yield`, and answers that. A `for...of` could not send replies. */
  step(): LifeEvent {
    // The first `next` starts the generator. No `yield` is waiting yet, so there is nothing to send.
    const { value: event } = this.reply === undefined ? this.loop.next() : this.loop.next(this.reply);
    this.reply = undefined;
    switch (event.kind) {
      case 'query':
        this.reply = this.world.get(event.row, event.column);
        break;
      case 'transition':
        this.world.setNext(event.row, event.column, event.state);
        break;
      case 'tick':
        this.world.makeNextCurrent();
        break;
    }
    return event;
  }
}
