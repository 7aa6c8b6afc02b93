import { max, min, ratio } from '../../core/life/geometry';
import { formatCount } from '../../core/messages/numbers';
import { TIMELINE } from '../../core/messages/page';
import { CHECK } from '../../core/messages/recordings';
import type { Update } from '../protocol/worker';
import type { Controls } from './controls';
import { button, element, setText } from './dom';

const SVG = 'http://www.w3.org/2000/svg';
const SHORTEST = 100n;
const MOST_NOTCHES = 10_000n;

/** A slider over the population graph. It reaches some way past the furthest generation, so it can be dragged ahead. */
export class Timeline {
  readonly root: HTMLElement;
  private readonly slider = element('input');
  private readonly graph = document.createElementNS(SVG, 'path');
  private readonly bar = element('progress');
  private readonly percent = element('span');
  private readonly work: HTMLElement;
  private start = 0n;
  private length = SHORTEST;
  private isDragging = false;
  private workSince?: number;

  constructor(controls: Controls) {
    const { slider } = this;
    Object.assign(slider, { type: 'range', min: '0', value: '0', ariaLabel: TIMELINE.name() });
    slider.addEventListener('input', () =>
      controls.run({
        type: 'goTo',
        generation: this.start + (BigInt(slider.value) * this.length) / BigInt(slider.max),
      }),
    );
    slider.addEventListener('pointerdown', () => (this.isDragging = true));
    for (const type of ['pointerup', 'pointercancel', 'blur'])
      window.addEventListener(type, () => (this.isDragging = false));
    const picture = document.createElementNS(SVG, 'svg');
    picture.setAttribute('viewBox', '0 0 1000 100');
    picture.setAttribute('preserveAspectRatio', 'none');
    picture.ariaHidden = 'true';
    picture.append(this.graph);
    this.bar.ariaLabel = TIMELINE.progress();
    this.work = element(
      'div',
      'work',
      this.bar,
      this.percent,
      button('link', () => controls.run({ type: 'pause' }), TIMELINE.cancel()),
    );
    this.work.hidden = true;
    this.root = element('div', 'timeline', picture, slider, this.work);
  }

  show({ status, graph }: Update): void {
    const { generation, seedGeneration, furthest, last, progress } = status;
    const { slider } = this;
    const seen = (last ?? furthest) - seedGeneration;
    if (!this.isDragging) {
      let length = SHORTEST;
      while (length <= seen) length *= 2n;
      if (last !== undefined) length = max(1n, seen);
      [this.start, this.length] = [seedGeneration, length];
      slider.max = String(min(length, MOST_NOTCHES));
      slider.value = String(Math.round(ratio(generation - seedGeneration, length) * Number(slider.max)));
    }
    slider.disabled = status.engine === undefined && last === undefined;
    slider.ariaValueText = formatCount(generation);

    const peak = graph.reduce((most, [, population]) => Math.max(most, population), 1);
    const width = ratio(seen, max(this.length, seen)) * 1000;
    const points = graph.map(
      ([place, population]) => `${(place * width).toFixed(1)} ${(100 - (population / peak || 0) * 88).toFixed(1)}`,
    );
    this.graph.setAttribute('d', points.length > 1 ? `M0 102L${points.join('L')}V102Z` : '');
    slider.title =
      last !== undefined
        ? CHECK.timeline({ count: seen + 1n })
        : TIMELINE.tip({ count: peak < 2 ** 53 ? peak : status.population });

    // Play is made of short pieces of work, which are not worth a bar.
    this.workSince = progress === undefined ? undefined : (this.workSince ?? performance.now());
    this.work.hidden =
      this.workSince === undefined || (status.motion === 'playing' && performance.now() - this.workSince < 500);
    this.bar.value = progress ?? 0;
    setText(this.percent, TIMELINE.percent({ percent: Math.floor((progress ?? 0) * 100) }));
  }
}
