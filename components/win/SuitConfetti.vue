<script setup lang="ts">
import SuitIcon from '@/components/cards/SuitIcon.vue';

const COLOURS = ['#e0463f', '#f2b632', '#fffdf8', '#3f8fe0', '#f2b632'];
/** Successive multiples of this angle never line up, which scatters the pieces evenly. */
const GOLDEN_ANGLE = 2.4;

const pieces = Array.from({ length: 56 }, (_, index) => {
  const reach = 24 + 40 * ((index * Math.SQRT2) % 1);
  return {
    '--x': `${Math.cos(index * GOLDEN_ANGLE) * reach}vw`,
    '--y': `${Math.sin(index * GOLDEN_ANGLE) * reach}vh`,
    '--turn': `${((index * 97) % 720) - 360}deg`,
    color: COLOURS[index % COLOURS.length],
    fontSize: `${16 + ((index * 7) % 22)}px`,
  };
});
</script>

<template>
  <div class="confetti" aria-hidden="true">
    <span v-for="(style, index) in pieces" :key="index" :style="style"><SuitIcon :suit="index % 4" /></span>
  </div>
</template>

<style>
.confetti {
  position: absolute;
  inset: 0;
  overflow: hidden;
}

.confetti span {
  position: absolute;
  top: 45%;
  left: 50%;
  opacity: 0;
  animation: burst calc(var(--glide) * 13) cubic-bezier(0.1, 0.7, 0.3, 1) calc(var(--glide) * 5);
}

@keyframes burst {
  0%,
  65% {
    opacity: 1;
  }

  100% {
    transform: translate(var(--x), var(--y)) rotate(var(--turn));
  }
}
</style>
