import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { restoreLook } from '@/components/common/look';
import { keepEarlyInput } from '@/components/opening/early-input';
import { showFirstFrame } from '@/components/opening/first-frame';
import { loadModules, loadModulesAfterPaint } from '@/components/opening/modules';

// A classic script in the new tab's head, so that it runs before anything is painted.
export default defineUnlistedScript(() => {
  restoreLook();
  if (!showFirstFrame()) return loadModules();
  keepEarlyInput();
  loadModulesAfterPaint();
});
