<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue';
import { i18n } from '#i18n';
import { makeMove } from '@/core/notation';
import { isFirstFrame } from '@/components/common/first-frame';
import { useBoard } from '@/stores/board';
import { useHints } from '@/stores/hints';
import { usePreferences } from '@/stores/preferences';
import { usePage } from '@/stores/page';
import type { Arrow } from '@/stores/session';
import { useActivation } from './activation';
import BoardCards from './BoardCards.vue';
import BoardSlots from './BoardSlots.vue';
import { isCrowded } from './face-style';
import { useKeyboard } from './keyboard';
import type { Rect } from './layout';
import { marksFor } from './marks';
import { usePointer } from './pointer';
import { useBoardView } from './view';

const MoveArrows = defineAsyncComponent(() => import('./MoveArrows.vue'));

const board = useBoard();
const page = usePage();
const preferences = usePreferences();
const hints = useHints();
const view = useBoardView(useTemplateRef('element'));
const { layout, position } = view;
const activation = useActivation(view);
const { cursor, onFocus } = useKeyboard(view, activation);
const pointerListeners = usePointer(view, activation);

const marks = computed(() =>
  marksFor(position.value, {
    held: view.held.value,
    pointed: view.pointed.value,
    showsNeeded: view.showsNeeded.value,
    lastMoved: board.lastAction ? null : board.session.lastMoved,
    hint: hints.hint,
  }),
);

const arrows = computed<readonly Arrow[] | undefined>(() => {
  if (page.notice?.kind === 'rewound') return [{ move: page.notice.move, tone: 'lost' }];
  return board.isHeld ? undefined : board.session.arrows;
});

const shownCard = computed(() => (hints.hint ?? arrows.value?.[0]?.move)?.card);
watch([shownCard, layout], ([card]) => card !== undefined && view.reveal(card), { flush: 'post' });

const boxStyle = ({ x, y, width, height }: Rect): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
</script>

<template>
  <div
    ref="element"
    class="board"
    :class="{
      watching: !board.can.move,
      crowded: layout && isCrowded(layout),
      enlarged: layout?.print,
      jumbo: layout?.print?.isJumbo,
      scrolls: view.scrolls.value,
    }"
    data-board
    :data-deal="board.session.game.deal"
    :data-cells="position.cells.length"
    v-bind="board.session.attributes"
    :data-caption="view.showsNeeded.value ? i18n.t('explain.marked') : undefined"
    :data-state="board.isWon ? 'won' : 'playing'"
    :data-hint="hints.hint ? makeMove(hints.hint) : undefined"
    :data-focus-home="board.isWon || undefined"
    :tabindex="board.isWon ? -1 : undefined"
    role="application"
    :aria-label="isFirstFrame ? undefined : i18n.t('board.label')"
    aria-describedby="board-keys"
    :style="layout ? { '--card-width': `${layout.cardWidth}px`, '--card-height': `${layout.cardHeight}px` } : undefined"
    v-on="pointerListeners"
    @focusin="onFocus"
  >
    <p v-if="!isFirstFrame" id="board-keys" hidden>
      {{ i18n.t('board.keysHelp') }} {{ preferences.settings.shortcuts ? i18n.t('board.keysList') : '' }}
    </p>
    <template v-if="layout">
      <div
        v-if="layout.plate && !isFirstFrame"
        class="board-plate"
        aria-hidden="true"
        :data-title="i18n.t('page.title')"
        :style="boxStyle(layout.plate)"
      />
      <div v-if="layout.tray" class="board-tray" :style="boxStyle(layout.tray)" />
      <BoardSlots :position="position" :layout="layout" :marks="marks" :cursor="board.isWon ? null : cursor" />
      <BoardCards :view="view" :layout="layout" :marks="marks" :cursor="board.isWon ? null : cursor" />
      <MoveArrows v-if="arrows" :layout="layout" :arrows="arrows" />
    </template>
  </div>
</template>

<style src="./board.css"></style>
