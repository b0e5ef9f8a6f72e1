import { defineBackground } from 'wxt/utils/define-background';
import { startBadge } from '@/progress/badge';
import { startSync } from '@/progress/sync';

export default defineBackground(() => {
  startSync();
  startBadge();
});
