<script setup lang="ts">
import { computed } from 'vue';
import { makeMove } from '@/core/notation';
import { useBoard } from '@/stores/board';
import type { Arrow } from '@/stores/session';
import { arrowPath, movedBox } from './arrows';
import type { Layout } from './layout';

const props = defineProps<{ layout: Layout; arrows: readonly Arrow[] }>();
const board = useBoard();

const shapes = computed(() =>
  props.arrows.map(({ move, tone }) => ({
    name: makeMove(move),
    tone,
    box: movedBox(props.layout, board.position, move),
    path: arrowPath(props.layout, board.position, move, tone === 'best' ? 1 : -1),
  })),
);
</script>

<template>
  <svg class="move-arrows" aria-hidden="true">
    <g v-for="{ name, tone, box, path } in shapes" :key="name + tone" :data-arrow="name" :data-tone="tone">
      <rect v-bind="box" :rx="layout.cardWidth * 0.08" />
      <path :d="path" />
    </g>
  </svg>
</template>

<style>
.move-arrows {
  position: absolute;
  inset: 0;
  z-index: 2147483647;
  width: 100%;
  height: 100%;
  overflow: visible;
  pointer-events: none;
  forced-color-adjust: none;
}

/* These lie on the cards, which are light in both themes. */
.move-arrows g {
  color: #4d5a6b;
  animation: appear var(--glide) var(--glide) backwards;
}

.move-arrows [data-tone='best'] {
  color: #12934c;
}

.move-arrows [data-tone='wasted'] {
  color: #e07c00;
}

.move-arrows [data-tone='lost'] {
  color: #d92d20;
}

.move-arrows rect {
  fill: currentColor;
  fill-opacity: 0.12;
  stroke: currentColor;
  stroke-width: max(2px, calc(var(--card-width) * 0.035));
}

.move-arrows path {
  fill: currentColor;
  stroke: #fff;
  stroke-width: max(2px, calc(var(--card-width) * 0.04));
  stroke-linejoin: round;
  paint-order: stroke;
}
</style>
