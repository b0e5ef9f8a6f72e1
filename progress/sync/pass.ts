import { browser } from 'wxt/browser';
import { dragsEnded } from '../drag-lock';
import { readLocal } from '../local';
import { gameKey, SLOTS } from '../saved-game';
import { sameJson } from '../sealed';
import { updateAndPrune } from './local-games';
import { type Mailbox, readMailbox } from './mailbox';
import { mergeIncoming, type Progress, PROGRESS_KEYS } from './merge';
import { type Outgoing, outgoingOf } from './outgoing';
import { afterFailure, beforeWrite, dueAt } from './pace';
import { makeSyncStatus, SYNC_STATUS_KEY, type SyncProblem, type SyncStatus, syncStatusOf } from './status';

async function fetchMailbox(): Promise<Mailbox | null> {
  try {
    return readMailbox(await browser.storage.sync.get(null));
  } catch {
    return null;
  }
}

/** Before it replaces a game it lets any drag end, and weighs the games again: the drop may have been a move. */
async function takeIn(mailbox: Mailbox, mayReplaceGame = false): Promise<Progress> {
  let progress: Progress | undefined;
  await updateAndPrune(PROGRESS_KEYS, (stored) => {
    const merged = mergeIncoming(stored, mailbox, Date.now());
    if (!mayReplaceGame && SLOTS.some((slot) => gameKey(slot) in merged.changes)) return null;
    progress = merged.progress;
    return merged.changes;
  });
  if (progress) return progress;
  await dragsEnded();
  return takeIn(mailbox, true);
}

async function send({ set, remove }: Outgoing): Promise<void> {
  // Removing first makes room. What is removed is safe in local storage if the write never follows.
  if (remove.length > 0) await browser.storage.sync.remove(remove);
  if (Object.keys(set).length > 0) await browser.storage.sync.set(set);
}

/** Chromium calls its limit on the rate of writes a quota too. */
const problemOf = (error: unknown): SyncProblem =>
  /quota/i.test(String(error)) && !/WRITE_OPERATIONS/.test(String(error)) ? 'quota' : 'failed';

/**
 * Merges the mailbox into local storage, then writes back what the mailbox lacks if a write is due.
 * Returns when to run again, or null if nothing is left to do.
 */
export async function syncOnce(urgent = false): Promise<number | null> {
  let status = syncStatusOf((await readLocal([SYNC_STATUS_KEY]))[SYNC_STATUS_KEY]);
  async function setStatus(changed: SyncStatus): Promise<void> {
    if (!sameJson(changed, status)) await browser.storage.local.set({ [SYNC_STATUS_KEY]: makeSyncStatus(changed) });
    status = changed;
  }
  async function fail(problem: SyncProblem): Promise<number> {
    await setStatus(afterFailure(status, problem, Date.now()));
    return status.nextWriteAt;
  }
  function postponedTo(): number | null {
    const now = Date.now();
    const due = dueAt(status, now, urgent);
    return due > now ? due : null;
  }

  const mailbox = await fetchMailbox();
  if (!mailbox) return postponedTo() ?? fail('unavailable');
  const outgoing = outgoingOf(await takeIn(mailbox), mailbox);

  if (outgoing.remove.length + Object.keys(outgoing.set).length > 0) {
    const later = postponedTo();
    if (later !== null) return later;
    await setStatus(beforeWrite(status, Date.now()));
    try {
      await send(outgoing);
    } catch (error) {
      return fail(problemOf(error));
    }
  }
  const problem = mailbox.newerKeys.length > 0 ? 'newer' : outgoing.oversized ? 'quota' : null;
  await setStatus({ ...status, problem, failures: 0 });
  return null;
}
