import { readSealed, seal } from '../sealed';
import type { Items } from '../stored';
import { makeSharedGame, type SharedGame, sharedGameSchema } from './shared-game';

export const makeOffer = (offered: SharedGame): Items => seal(makeSharedGame(offered));

export function readOfferedGame(raw: unknown): SharedGame | null {
  const stored = readSealed(raw, sharedGameSchema);
  return stored.state === 'ok' ? stored.value : null;
}
