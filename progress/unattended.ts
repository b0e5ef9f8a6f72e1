/** Lets background work run with nobody waiting. The browser refuses calls as it shuts down, and nobody is there to tell. */
export function unattended(work: Promise<unknown> | void): void {
  Promise.resolve(work).catch(() => {});
}
