<script setup lang="ts">
import { chunk, isEqual } from 'es-toolkit';
import { computed, shallowReactive, useTemplateRef, watch } from 'vue';
import { i18n } from '#i18n';
import { RANK_LETTERS, rankOf, suitOf } from '@/core/cards';
import { afterPaint } from '@/components/common/first-frame';
import { language } from '@/components/text/language';
import type { Grade } from './grades';
import type { ReviewSession } from './session';
import { toneOf, turnText } from './words';

/** A long game is drawn a block in each frame, so that no task is long. It fills whole rows of 4, 6 or 8. */
const BLOCK = 24;
const SUIT_SIGNS = '♣♦♥♠';
/** Asks for the plain sign, and not the emoji. */
const AS_TEXT = '\uFE0E';

const { review } = defineProps<{ review: ReviewSession }>();
const strip = useTemplateRef('strip');
const blocks = computed(() => chunk(review.grades, BLOCK));
const drawn = shallowReactive<Grade[][]>([]);
const current = computed(() => Math.min(review.place, review.turns.length - 1));

watch(
  [() => review, blocks],
  async ([reviewed, wanted], [before], onCleanup) => {
    let isOutdated = false;
    onCleanup(() => (isOutdated = true));
    if (reviewed !== before) drawn.length = 0;
    for (const [index, block] of wanted.entries()) {
      if (isEqual(block, drawn[index])) continue;
      // After each frame and not in it, so that building a block and painting it are separate tasks.
      await afterPaint();
      if (isOutdated) return;
      drawn[index] = block;
    }
  },
  { immediate: true },
);

function tileOf(place: number, grade: Grade): Record<string, unknown> {
  const turn = review.turns[place];
  const { card } = turn.step;
  const isCounted = grade.kind === 'best' || grade.kind === 'wasted';
  const badge = grade.kind === 'lost' ? '×' : grade.wasted > 0 ? `+${grade.wasted}` : '';
  return {
    'data-review-move': place + 1,
    'data-cost': isCounted ? grade.wasted : grade.kind === 'lost' ? 'lost' : undefined,
    'data-proven': grade.proven ? undefined : 'false',
    'data-tone': toneOf(grade),
    'data-face': RANK_LETTERS[rankOf(card) - 1].replace('T', '10') + SUIT_SIGNS[suitOf(card)] + AS_TEXT,
    'data-badge': badge + (grade.proven ? '' : '?') || undefined,
    'aria-label': turnText(place, turn, grade),
    'aria-current': place === review.place ? 'step' : undefined,
    tabindex: place === current.value ? 0 : -1,
  };
}

/** In a long game, the current move's block may be drawn many frames after the strip. */
const currentIfDrawn = computed(() => (current.value < drawn.length * BLOCK ? current.value : null));
watch(
  currentIfDrawn,
  async () => {
    // After the new position has been drawn, so that the two are not one long task.
    await afterPaint();
    const tile = strip.value?.querySelector<HTMLElement>('[tabindex="0"]');
    if (strip.value?.contains(document.activeElement)) tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: 'nearest' });
  },
  { immediate: true },
);
</script>

<template>
  <div ref="strip" class="move-strip" role="group" :aria-label="i18n.t('review.moves')">
    <div
      v-for="(block, order) in drawn"
      :key="order"
      v-memo="[block, Math.floor(current / BLOCK) === order && review.place, language]"
      :class="{ whole: block.length === BLOCK }"
    >
      <button
        v-for="(grade, index) in block"
        :key="index"
        type="button"
        v-bind="tileOf(order * BLOCK + index, grade)"
        @click="review.show(order * BLOCK + index)"
      />
    </div>
  </div>
</template>
