/** Lets the user say how a watched value is read. */
import type { BoardSize } from '../../core/life/geometry';
import { paragraph } from '../../core/messages/joining';
import { Refusal } from '../../core/messages/refusal';
import { WATCH_PROMPTS, WATCH_REFUSALS } from '../../core/messages/topics/watching';
import type { ValueReading } from '../../core/values/readings';
import { haveSameSize } from '../../core/judging/shown';
import { ask, type Choice, pick } from '../commands/prompts';
import { withoutIcons } from '../notifications';
import { sizeIn } from '../preview/printoutHints';
import type { WatchHistory } from './history';
import type { BoardWatch } from './watch';

const choicesOf = (readings: readonly ValueReading[]): Choice<string>[] =>
  readings.map(({ id, description }) => ({
    value: id,
    label: withoutIcons(paragraph(description.map(({ text }) => text))),
  }));

function readingsOfSize(history: WatchHistory, size: BoardSize): ValueReading[] {
  return history.readings(size).filter((reading) => {
    const board = history.latestBoardUnder(reading);
    return board !== undefined && !board.corner && haveSameSize(board, size);
  });
}

async function askForSize(watch: BoardWatch): Promise<void> {
  const { history } = watch;
  const { size, readings } = await ask({ prompt: WATCH_PROMPTS.size() }, (text) => {
    const typed = sizeIn(text);
    if (!typed) throw new Refusal(WATCH_REFUSALS.noSize());
    const fitting = readingsOfSize(history, typed);
    if (fitting.length === 0) throw new Refusal(WATCH_REFUSALS.sizeDoesNotFit());
    return { size: typed, readings: fitting };
  });
  const id = readings.length > 1 ? await pick(WATCH_PROMPTS.reading(), choicesOf(readings)) : readings[0].id;
  watch.readAs(
    readings.find((reading) => reading.id === id),
    size,
  );
}

export async function askForReading(watch: BoardWatch): Promise<void> {
  const readings = watch.history.readings();
  const others = [
    { value: 'size', label: WATCH_PROMPTS.otherSize() },
    { value: 'life', label: WATCH_PROMPTS.byLife() },
  ];
  const id = await pick(WATCH_PROMPTS.reading(), [...choicesOf(readings), ...others], watch.history.reading?.id);
  if (id === 'size') await askForSize(watch);
  else watch.readAs(readings.find((reading) => reading.id === id));
}
