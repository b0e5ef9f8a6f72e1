import { setTimeout as sleep } from 'node:timers/promises';
import { sumBy } from 'es-toolkit';
import { DECK, makeCard } from '@/core/cards';
import { positionOf } from '@/core/game';
import { naturalMove } from '@/core/natural-move';
import { stackFrom } from '@/core/position';
import { liftRefusal } from '@/core/rules';
import { cardPoint, settle, waitForBoard } from '@/scripts/drive/board';
import { evaluate } from '@/scripts/drive/evaluate';
import { midGame, midGameItems } from '@/scripts/drive/mid-game';
import { pressAction } from '@/scripts/drive/play';
import { CHROME_BUILD } from '@/scripts/setup/paths';
import { BareChromium, NEW_TAB } from './bare-chromium';
import type { BareTab } from './bare-tab';
import { type ClickTimes, makeBoxesMovable, passTick, watchClick, watchDrag } from './input-probes';
import { interleave, limitRow, median, ms, printRows, type Row, SAMPLES } from './report';
import { writeStaticExtension } from './static-extension';

const CPU_SLOWDOWN = 4;
const DRAG_MOVES = 120;
/** A mouse reports about this often. */
const MOVE_INTERVAL_MS = 8;
/** Half a frame late at 60 Hz: the frame was missed. */
const LATE_MS = 25;

interface DragSample {
  frames: number[];
  liftLayouts: number;
  layouts: number;
}

async function timeClick(tab: BareTab, card: string, putBack: () => Promise<unknown>): Promise<ClickTimes> {
  const { x, y } = await cardPoint(tab, card);
  await tab.mouse.move(x, y);
  const times = evaluate(tab, watchClick, card);
  await tab.mouse.down();
  await sleep(60 + Math.random() * 17);
  await tab.mouse.up();
  await times;
  await settle(tab);
  await putBack();
  await sleep(450);
  return times;
}

/** Lifts a run, carries it round a loop, and puts it back. */
async function timeDrag(tab: BareTab, card: string): Promise<DragSample> {
  const { x, y } = await cardPoint(tab, card);
  await tab.mouse.move(x, y);
  await evaluate(tab, passTick);
  // Slowing keeps a core busy, so only the side being timed is slowed.
  await tab.session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const atRest = await tab.metric('LayoutCount');
  const frames = evaluate(tab, watchDrag);
  await tab.mouse.down();
  await tab.mouse.move(x + 12, y);
  await tab.mouse.move(x + 14, y);
  const lifted = await tab.metric('LayoutCount');

  const moves: Promise<void>[] = [];
  for (let step = 1; step <= DRAG_MOVES; step++) {
    const angle = (2 * Math.PI * step) / DRAG_MOVES;
    moves.push(tab.mouse.move(x + Math.sign(680 - x) * 250 * (1 - Math.cos(angle)), y + 120 * Math.sin(angle)));
    await sleep(MOVE_INTERVAL_MS);
  }
  await Promise.all(moves);
  const carried = await tab.metric('LayoutCount');
  await tab.mouse.up();
  await tab.session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await sleep(450);
  return { frames: await frames, liftLayouts: lifted - atRest, layouts: carried - lifted };
}

function clickRows(plain: ClickTimes[], game: ClickTimes[]): Row[] {
  const middle = (samples: ClickTimes[], name: keyof ClickTimes): number => median(samples.map((each) => each[name]));
  const frames = (measure: string, name: keyof ClickTimes): Row =>
    limitRow(measure, middle(game, name), 1, middle(plain, name));
  return [
    frames('Frames from a click until the card is under way', 'startFrame'),
    frames('Frames from a click until the card is drawn elsewhere', 'movedFrame'),
    { measure: 'Time to that frame', result: ms(middle(game, 'movedMs')), baseline: ms(middle(plain, 'movedMs')) },
  ];
}

function dragRows(plain: DragSample[], game: DragSample[], length: number): Row[] {
  const onTime = (samples: DragSample[]): number => {
    const frames = samples.flatMap((sample) => sample.frames);
    return (100 * frames.filter((interval) => interval < LATE_MS).length) / frames.length;
  };
  const total = (samples: DragSample[], name: 'layouts' | 'liftLayouts'): number =>
    sumBy(samples, (sample) => sample[name]);
  return [
    {
      measure: `Frames on time, dragging ${length} cards with the CPU slowed ${CPU_SLOWDOWN} times`,
      result: `${onTime(game).toFixed(1)}%`,
      baseline: `${onTime(plain).toFixed(1)}%`,
      target: { text: 'at least 95%', isMet: onTime(game) >= 95 },
    },
    limitRow('Layouts on lifting, in all the drags', total(game, 'liftLayouts'), 0, total(plain, 'liftLayouts')),
    limitRow('Layouts while carrying, in all the drags', total(game, 'layouts'), 0, total(plain, 'layouts')),
  ];
}

export async function benchInput(): Promise<void> {
  const position = positionOf(midGame());
  const clicked = makeCard(DECK.find((card) => 'to' in naturalMove(position, card))!);
  const runs = DECK.filter((card) => !liftRefusal(position, card)).map((card) => stackFrom(position, card));
  const run = runs.reduce((a, b) => (b.length > a.length ? b : a)).map(makeCard);

  const sides = [
    await BareChromium.launch(writeStaticExtension()),
    await BareChromium.launch(CHROME_BUILD, midGameItems()),
  ];
  const [plain, game] = [await sides[0].open(NEW_TAB), await sides[1].open(NEW_TAB)];
  for (const tab of [plain, game]) await waitForBoard(tab);
  await evaluate(plain, makeBoxesMovable, run);

  const [plainClicks, gameClicks] = await interleave([
    () => timeClick(plain, clicked, () => evaluate(plain, () => dispatchEvent(new Event('put-back')))),
    () => timeClick(game, clicked, () => pressAction(game, 'undo')),
  ]);
  const [plainDrags, gameDrags] = await interleave([plain, game].map((tab) => () => timeDrag(tab, run[0])));

  printRows(`Input, against a static page that moves its boxes directly; ${SAMPLES} clicks and drags`, [
    ...clickRows(plainClicks, gameClicks),
    ...dragRows(plainDrags, gameDrags, run.length),
  ]);
  for (const side of sides) await side.close();
}
