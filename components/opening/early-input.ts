// The first frame is only a picture. What the player does to it is kept, and done again once the real page is there.

const TYPES = ['pointerdown', 'pointermove', 'pointerup', 'click', 'keydown'];

/** An event, because the first frame's script and the page's modules share nothing but the window. */
const READY = 'eight-off-ready';

function repeat(event: Event): void {
  if (event instanceof KeyboardEvent) return void document.body.dispatchEvent(new KeyboardEvent(event.type, event));
  const pointer = event as PointerEvent;
  document.elementFromPoint(pointer.clientX, pointer.clientY)?.dispatchEvent(new PointerEvent(event.type, pointer));
}

export function keepEarlyInput(): void {
  const events: Event[] = [];
  const keep = (event: Event): number => events.push(event);
  for (const type of TYPES) addEventListener(type, keep);

  addEventListener(READY, async (ready) => {
    for (const type of TYPES) removeEventListener(type, keep);
    const kept = events.splice(0);
    if (!(ready as CustomEvent<boolean>).detail) return;
    for (const event of kept) {
      repeat(event);
      // Lets the page react, as it would between real events.
      await Promise.resolve();
    }
  });
}

/** Input made to a picture that proved out of date is dropped: it was meant for other cards. */
export const endEarlyInput = (wasPictureRight: boolean): void =>
  void dispatchEvent(new CustomEvent(READY, { detail: wasPictureRight }));
