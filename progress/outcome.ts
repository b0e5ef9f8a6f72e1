import * as v from 'valibot';
import { countSchema } from './stored';

const score = {
  moves: countSchema,
  ms: countSchema,
  /** Null unless the solver had proven it. */
  par: v.nullable(countSchema),
  helped: v.boolean(),
};

/** How a game ended, as a tab reports it. Reporting one twice changes nothing. */
export const outcomeSchema = v.variant('kind', [
  v.object({ kind: v.literal('win'), id: v.string(), ...score }),
  v.object({ kind: v.literal('loss'), id: v.string() }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.isoDate()), late: v.boolean(), ...score }),
]);
export type Outcome = v.InferOutput<typeof outcomeSchema>;
