<script setup lang="ts">
import { sumBy } from 'es-toolkit';
import { computed, useTemplateRef } from 'vue';
import { i18n } from '#i18n';
import { shareAlong } from '@/components/common/direction';
import { formatNumber } from '@/components/text/formats';
import type { ReviewSession } from './session';

/** Keeps one wasted move from looking like a disaster. */
const LEAST_SCALE = 4;
const HEIGHT = 100;
const HEADROOM = 30;

const { review } = defineProps<{ review: ReviewSession }>();
const plot = useTemplateRef('plot');
const width = computed(() => Math.max(1, review.turns.length));
const wasted = computed(() => sumBy(review.grades, (grade) => grade.wasted));

/** A staircase: level while the moves are best, and a step up at each that is not. A turn is one unit wide. */
const paths = computed(() => {
  const unit = (HEIGHT - HEADROOM) / Math.max(LEAST_SCALE, wasted.value);
  const drawn = { area: `M0 ${HEIGHT}`, best: '', wasted: '', lost: '' };
  let y = HEIGHT;
  let end = 0;
  for (const [x, grade] of review.grades.entries()) {
    if (grade.kind === 'lost' || grade.kind === 'afterLoss') {
      drawn.lost = `M${x} ${HEIGHT}V0H${width.value}V${HEIGHT}`;
      break;
    }
    const next = y - grade.wasted * unit;
    if (grade.kind !== 'unknown') drawn[grade.kind] += `M${x} ${y}L${x + 1} ${next}`;
    drawn.area += `L${x + 1} ${next}`;
    [y, end] = [next, x + 1];
  }
  return { ...drawn, area: `${drawn.area}L${end} ${HEIGHT}` };
});

/** The press is the second half of a double-click on what was here before. */
let isStray = false;

function seek(event: MouseEvent): void {
  if (event.type === 'mousedown') isStray = event.defaultPrevented;
  if (event.buttons !== 1 || isStray) return;
  const turn = Math.floor(shareAlong(plot.value!, event) * width.value);
  if (turn !== review.place) review.show(turn);
}
</script>

<template>
  <div class="waste-graph" @mousedown="seek" @pointermove="seek" @pointerdown="isStray = false">
    <svg ref="plot" class="mirrored" :viewBox="`0 0 ${width} ${HEIGHT}`" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" data-tone="wasted" :d="paths.area" />
      <path class="area" data-tone="lost" :d="paths.lost" />
      <path class="line" data-tone="best" :d="paths.best" />
      <path class="line" data-tone="wasted" :d="paths.wasted" />
      <path class="line" data-tone="lost" :d="paths.lost.split('H')[0]" />
      <path class="cursor" :d="`M${Math.min(review.place + 0.5, width)} 0V${HEIGHT}`" />
    </svg>
    <p class="muted">
      {{ i18n.t('review.graph') }} <b>{{ formatNumber(wasted) }}</b>
    </p>
  </div>
</template>
