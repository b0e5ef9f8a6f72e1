// A revision is `writer.serial`. A writer is one tab's unbroken series of saves, each made on top of the one before.

const writerOf = (rev: string): string => rev.split('.')[0];
const serialOf = (rev: string): number => Number(rev.split('.')[1] ?? 0);

export const nextRevision = (rev: string): string => `${writerOf(rev)}.${serialOf(rev) + 1}`;

/** Whether `rev` is `other`, or a later save of the same series. */
export const includes = (rev: string, other: string): boolean =>
  rev === other || (writerOf(rev) === writerOf(other) && serialOf(rev) > serialOf(other));
