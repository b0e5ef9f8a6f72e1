import { defineBackground } from 'wxt/utils/define-background';
import { startBadge } from '@/progress/badge';
import { startFinishingSaves } from '@/progress/finish-saves';
import { startSync } from '@/progress/sync';

export default defineBackground(() => {
  startFinishingSaves();
  startSync();
  startBadge();
});
