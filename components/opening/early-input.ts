// The first frame is only a picture. What the player does to it is kept, and done again once the real page is there.

const TYPES = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click', 'keydown'];

/** An event, because the first frame's script and the page's modules share nothing but the window. */
const READY = 'eight-off-ready';

/** A click by a script or a screen reader has no place, only a target. */
function counterpartOf({ target }: Event): Element | null {
  const { card, action } = (target as Element).closest<HTMLElement>('[data-card], [data-action]')?.dataset ?? {};
  return document.querySelector(card ? `[data-card="${card}"]` : `[data-action="${action}"]`);
}

function repeat(event: Event): void {
  if (event instanceof KeyboardEvent) return void document.body.dispatchEvent(new KeyboardEvent(event.type, event));
  const pointer = event as PointerEvent;
  const isPlaceless = event.type === 'click' && pointer.detail === 0;
  const target = isPlaceless ? counterpartOf(event) : document.elementFromPoint(pointer.clientX, pointer.clientY);
  target?.dispatchEvent(new PointerEvent(event.type, pointer));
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
