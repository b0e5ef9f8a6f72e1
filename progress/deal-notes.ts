import * as v from 'valibot';
import { dealSchema, type Slot } from './saved-game';
import { countSchema, type Items, readStored, type Stored } from './stored';

/** Apart from the game's key, so that a finished search never makes another tab's move stale. */
export const notesKey = (slot: Slot): string => `notes:${slot}`;

/** What the solver found out about a slot's deal, kept so that opening a tab solves nothing. */
const dealNotesSchema = v.object({
  deal: dealSchema,
  /** Null for a deal that cannot be won. */
  level: v.nullable(v.picklist(['easy', 'medium', 'hard'])),
  par: v.nullable(v.object({ count: countSchema, proven: v.boolean(), line: v.string() })),
});
export type DealNotes = v.InferOutput<typeof dealNotesSchema>;

export const makeNotesRecord = (notes: DealNotes): Items => ({ v: 1, ...notes });

export const readNotesRecord = (raw: unknown): Stored<DealNotes> => readStored(raw, 1, dealNotesSchema);
