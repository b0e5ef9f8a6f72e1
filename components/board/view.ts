import { clamp } from 'es-toolkit';
import { computed, onMounted, onUnmounted, reactive, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue';
import type { Card } from '@/core/cards';
import { locate, type Position } from '@/core/position';
import { useBoard } from '@/stores/board';
import { usePreferences } from '@/stores/preferences';
import { layoutIn } from './enlarged';
import { cardRect, type Layout, overflows } from './layout';
import { raised, restacked, type Stacking } from './stacking';

/** What is where on the board. The pointer, the keys and the drawing all work from it. */
export interface BoardView {
  element: Readonly<Ref<HTMLElement | null>>;
  layout: Readonly<Ref<Layout | null>>;
  position: Readonly<Ref<Position>>;
  scrolls: Readonly<Ref<boolean>>;
  stacking: ShallowRef<Stacking>;
  /** The card that a drag, a click or the keyboard has picked up. */
  held: Ref<Card | null>;
  /** The card under the pointer or the keyboard focus. */
  pointed: Ref<Card | null>;
  showsNeeded: Ref<boolean>;
  raise(cards: readonly Card[]): void;
  /** Brings a card into sight on a table that scrolls. */
  reveal(card: Card): void;
}

/** The unused width on each side of the cards, in pixels. */
export const freeWidth = ref(0);

/** What a long message has added to the status line's height. */
function lentHeight(): number {
  const status = document.querySelector('.status-line');
  return (status && Math.max(0, status.clientHeight - parseFloat(getComputedStyle(status).minHeight))) || 0;
}

export function useBoardView(element: Readonly<Ref<HTMLElement | null>>): BoardView {
  const board = useBoard();
  const preferences = usePreferences();

  const width = ref(0);
  const height = ref(0);
  const lent = ref(0);
  const windowSize = reactive({ width: 0, height: 0, pixelRatio: 1 });
  const largePrint = computed(() => preferences.settings.largePrint);
  const leftHanded = computed(() => preferences.settings.leftHanded);
  const cells = computed(() => board.session.start.cells.length);
  const layout = computed(() => {
    if (width.value === 0) return null;
    const viewport = { ...windowSize, largePrint: largePrint.value };
    return layoutIn(viewport, width.value, height.value, leftHanded.value, lent.value, cells.value);
  });
  const position = computed(() => board.position);
  const scrolls = computed(() => layout.value !== null && overflows(layout.value, position.value));
  const stacking = shallowRef(restacked({ layers: [], waits: [] }, null, position.value));
  const held = ref<Card | null>(null);
  const pointed = ref<Card | null>(null);
  const showsNeeded = ref(false);

  function measure(): void {
    // A scroll bar counts as room, or its coming and going could change the layout that calls for it.
    const { offsetWidth = 0, clientHeight = 0 } = element.value ?? {};
    // A hidden board has no size, and its 52 cards still have to be on the page.
    width.value = offsetWidth || width.value || innerWidth || 1;
    height.value = clientHeight || height.value || innerHeight;
    lent.value = lentHeight();
    Object.assign(windowSize, { width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio });
  }

  const observer = new ResizeObserver(measure);
  onMounted(() => {
    measure();
    if (element.value) observer.observe(element.value);
  });
  onUnmounted(() => observer.disconnect());

  /**
   * Cards simply appear on opening, after a resize, and out of sight. This is set directly, because Vue would patch the
   * board after its cards, and the browser may work out their styles in between.
   */
  const setStill = (isStill: boolean): void => void element.value?.toggleAttribute('data-still', isStill);

  watch(layout, (now) => {
    setStill(true);
    freeWidth.value = now?.freeWidth ?? 0;
  });
  watch([position, () => board.session.panel], ([after, panel], [before, panelBefore]) => {
    stacking.value = restacked(stacking.value, before, after);
    // A panel that comes or goes is about to resize the board.
    setStill(document.hidden || !panel !== !panelBefore);
    held.value = null;
    pointed.value = null;
  });
  watch(
    () => board.can.move,
    () => (held.value = null),
  );

  function raise(cards: readonly Card[]): void {
    stacking.value = raised(stacking.value, cards);
    setStill(false);
  }

  function reveal(card: Card): void {
    const table = element.value;
    if (!scrolls.value || !layout.value || !table) return;
    const box = cardRect(layout.value, position.value, locate(position.value, card));
    table.scrollTop = clamp(table.scrollTop, box.y + box.height - height.value, box.y);
  }

  return { element, layout, position, scrolls, stacking, held, pointed, showsNeeded, raise, reveal };
}
