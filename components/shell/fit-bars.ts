import { useEventListener, useResizeObserver } from '@vueuse/core';
import { onMounted, type Ref, watch } from 'vue';
import { afterPaint } from '@/components/common/first-frame';
import { language } from '@/components/text/language';
import { useBoard } from '@/stores/board';

/** The forms of the header and the toolbar, widest first. Each is a rule in page.css. */
const FITS = ['labels', 'captions', 'tight-captions', 'small-captions', 'icons', 'stacked'];

/** Gives the bars the first form that fits. Measuring covers every language, font size and number of buttons. */
export function useFittedBars(toolbar: Readonly<Ref<HTMLElement | null>>): void {
  function fit(): void {
    const page = toolbar.value?.parentElement;
    if (!page) return;
    // A form that is only tried may make the table taller, which would undo its scrolling.
    const table = page.querySelector('.board.scrolls');
    const top = table?.scrollTop;
    for (const name of FITS) {
      page.dataset.fit = name;
      if (page.scrollWidth <= page.clientWidth) break;
    }
    table?.scrollTo({ top });
  }

  // Bars that outgrow the window widen the status line too, which is how that is noticed. Refitting waits a frame,
  // because changing a size inside a ResizeObserver's callback raises an error.
  const statusLine = (): HTMLElement | undefined =>
    toolbar.value?.parentElement?.querySelector('.status-line') ?? undefined;
  useResizeObserver(statusLine, () => requestAnimationFrame(fit));
  onMounted(fit);
  useEventListener('resize', fit);
  watch(language, fit, { flush: 'post' });
  // Bars that shrink change no size around them. Another session or deal is the moment to take up the room again.
  const board = useBoard();
  watch([() => board.session, () => board.session.game.deal], () => afterPaint().then(fit));
}
