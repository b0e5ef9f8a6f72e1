/** Marks a drag as under way in this page until the returned function is called. */
export function markDrag(): () => void {
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => (end = resolve));
  void navigator.locks.request('drag', { mode: 'shared' }, () => ended);
  return end;
}

/** Waits until no tab holds a card, so that a drop counts as a move before another device's game is weighed. */
export async function dragsEnded(): Promise<void> {
  await navigator.locks.request('drag', () => {});
}
