// The whole page without a browser, between a fake host and real sessions in this process, under a fake clock.
// Whatever the user or the host does returns once all is at rest, or after a second of play. Nothing is awaited.
import assert from 'node:assert/strict';
import { cellRect } from '../../src/core/life/geometry';
import { Projection } from '../../src/core/view/camera';
import { Page } from '../../src/preview/page/page';
import { DONE, Endpoint } from '../../src/preview/protocol/endpoint';
import { fromWire, toWire } from '../../src/preview/protocol/wire';
import { point } from './boards';
import { FakeClock } from './clock';
import { fakeWorkers, keysInFrame, SCREEN, SOURCE } from './session';
import { closeWindow, openWindow } from './window.mjs';

const LONGEST_WAIT_MS = 1000;
const START = { speed: 3, colouring: 'changes', isFollowing: true, isInspecting: false };
const INLINE_TAGS = ['MARK', 'CODE', 'STRONG'];

afterEach(closeWindow);

const asJson = (message) => fromWire(JSON.parse(JSON.stringify(toWire(message))));

export const isVisible = (node) => !node || (!node.hidden && isVisible(node.parentElement));
export const nameOf = (node) => node.ariaLabel ?? node.textContent;

/** What can be seen of a node's text, with one blank between its parts. */
export function textOf(root) {
  const parts = (node) => {
    if (node.nodeType === node.TEXT_NODE) return node.data;
    if (node.hidden) return '';
    const inner = [...node.childNodes].map(parts).join('');
    return INLINE_TAGS.includes(node.tagName) || node.matches('.keyword, .comment, .name') ? inner : ` ${inner} `;
  };
  return isVisible(root) ? parts(root).replace(/\s+/g, ' ').trim() : '';
}

/** The extension host's part. It does nothing of its own accord but answer pings. */
class FakeHost {
  /** All that the page has said, but for calls. */
  told = [];
  /** The page's unanswered calls, each with its `reply`. */
  gestures = [];
  questions = [];
  /** What the page last stored. Give it to `openPage` as `start` for a reload. */
  saved = undefined;
  isStalled = false;
  binding = { uri: 'file:///a.life', isLocked: false, overrides: {} };
  endpoint = new Endpoint((envelope) => this.#post(envelope), {
    gesture: (made, reply) => void this.gestures.push({ ...made, reply }),
    askProgram: (question, reply) => void this.questions.push({ ...question, reply }),
  });

  constructor(
    private readonly rig,
    public source,
  ) {}

  get port() {
    return {
      post: (message) => this.rig.clock.after(0, () => this.#receive(asJson(message))),
      setState: (state) => (this.saved = asJson(state)),
    };
  }

  /** The messages of that type. */
  heard(type) {
    return this.told.filter((message) => message.type === type);
  }

  send(message) {
    this.#post(message);
    this.rig.settle();
  }

  /** Gives the outcome, if the command has ended. */
  command(command) {
    let ending;
    this.endpoint.call('command', command, { end: (outcome) => (ending = outcome) });
    this.rig.settle();
    return ending;
  }

  view(command) {
    this.send({ type: 'view', command });
  }

  /** Sends the source again with those changes, such as `{ content }` or `{ choices }`. */
  change(changes, start?) {
    this.source = { ...this.source, revision: this.source.revision + 1, ...changes };
    this.send({ type: 'source', source: this.source, binding: this.binding, start });
  }

  /**
   * Answers all gestures so far, with a `selection` or a `refusal`. With `content`, they have also changed the text.
   */
  answerGestures({ content = undefined, ...result } = {}) {
    const revision = this.source.revision + Number(content !== undefined);
    for (const { reply } of this.gestures.splice(0)) reply.end(DONE);
    this.send({ type: 'selection', numbering: { revision, origin: this.source.origin }, ...result });
    if (content !== undefined) this.change({ content, isDrawn: true });
  }

  #post(message) {
    this.rig.clock.after(0, () => this.rig.page.receive(asJson(message)));
  }

  #receive(message) {
    if (message.type === 'endpoint') return this.endpoint.receive(message);
    if (message.type === 'ping' && !this.isStalled) this.#post({ type: 'pong' });
    this.told.push(message);
  }
}

/** A page as a user meets it: by the names of its controls and its visible text. */
class PageRig {
  /** The last frame that a worker sent. */
  frame = undefined;

  constructor(source, msPerLook) {
    this.clock = new FakeClock(msPerLook);
    this.browser = openWindow(this.clock);
    this.host = new FakeHost(this, source);
    const { workers, startWorker } = fakeWorkers(this.clock);
    this.workers = workers;
    const noting = (receive) => (message) => {
      this.frame = message.frame ?? this.frame;
      receive(message);
    };
    this.page = new Page(this.host.port, (receive, died) => startWorker(noting(receive), died));
    this.canvas = document.querySelector('canvas');
    this.browser.resize(SCREEN.width, SCREEN.height);
  }

  /** Lets the clock run until nothing is left to do, or for that long. */
  settle(ms = LONGEST_WAIT_MS) {
    const end = this.clock.time + ms;
    this.clock.run(() => this.clock.time >= end);
  }

  /** Lets the clock run until that holds. */
  until(condition) {
    this.clock.run(condition);
    assert.ok(condition(), `It came to rest without ${condition}`);
  }

  find(selector) {
    return document.querySelector(selector);
  }

  all(selector) {
    return [...document.querySelectorAll(selector)].filter(isVisible);
  }

  /** The visible text of the page, or of a part of it. */
  text(selector = 'body') {
    return textOf(this.find(selector));
  }

  /** Asserts that the visible text holds that string or pattern. */
  shows(expected, selector = 'body') {
    const text = this.text(selector);
    if (expected instanceof RegExp) assert.match(text, expected);
    else assert.ok(text.includes(expected), `"${expected}" is not in: ${text}`);
  }

  /** The visible button or input of that accessible name, if there is one. */
  button(name) {
    const isMeant = (node) => (name instanceof RegExp ? name.test(nameOf(node)) : nameOf(node) === name);
    return this.all('button, input').find(isMeant);
  }

  click(name, times = 1) {
    for (let count = 0; count < times; count++) {
      const control = this.button(name);
      assert.ok(control, `There is no control "${name}" among: ${this.all('button, input').map(nameOf).join(', ')}`);
      this.fire(control, 'MouseEvent', 'mousedown');
      control.click();
      this.settle();
    }
  }

  /** Dispatches an event of that class, and gives it. It does not let the clock run. */
  fire(target, kind, type, details = {}) {
    const event = new window[kind](type, { bubbles: true, cancelable: true });
    for (const [key, value] of Object.entries(details)) Object.defineProperty(event, key, { value });
    target.dispatchEvent(event);
    return event;
  }

  /** Only the page's own keys. The others are commands of VS Code's, which reach it from the host. */
  press(key, modifiers = {}) {
    this.fire(document.activeElement, 'KeyboardEvent', 'keydown', { key, ...modifiers });
    this.settle();
  }

  get projection() {
    return new Projection(this.frame.camera, SCREEN);
  }

  /** A pointer's event in the middle of a cell of a square board. */
  pointer(type, [x, y], details = {}) {
    const [left, top, size] = this.projection.box(cellRect(point(x, y)));
    const place = { clientX: left + size / 2, clientY: top + size / 2 };
    this.fire(this.canvas, 'PointerEvent', type, { ...place, pointerId: 1, isPrimary: true, button: 0, ...details });
  }

  hoverCell(x, y) {
    this.pointer('pointermove', [x, y]);
    this.settle();
  }

  clickCell(x, y, details = {}) {
    this.drag([x, y], [x, y], details);
  }

  drag(from, to, details = {}) {
    this.pointer('pointerdown', from, details);
    this.pointer('pointermove', to, details);
    this.pointer('pointerup', to, details);
    this.settle();
  }

  /** The live cells of the last frame within a rectangle, as rows with blanks between them. */
  board(width, height, left = 0, top = 0) {
    const keys = keysInFrame(this.frame);
    const row = (_, y) =>
      Array.from({ length: width }, (_, x) => (keys.has(`${left + x},${top + y}`) ? '#' : '.')).join('');
    return Array.from({ length: height }, row).join(' ');
  }

  /** The inspector's log: what was yielded, and what was sent back. */
  log() {
    return this.all('.log .entry').map((row) =>
      ['.yielded', '.reply'].map((part) => row.querySelector(part).textContent).join(' '),
    );
  }
}

/** A page that has yet to be sent its source. */
export function emptyPage(content, { fileName = 'a.life', choices = {}, msPerLook = 0.01 } = {}) {
  return new PageRig({ ...SOURCE, content, fileName, choices }, msPerLook);
}

/** There is one page at a time: opening another ends the one before. */
export function openPage(content, { start = {}, ...options } = {}) {
  const page = emptyPage(content, options);
  page.host.change({}, { ...START, ...start });
  return page;
}
