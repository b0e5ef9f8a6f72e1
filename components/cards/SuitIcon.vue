<script setup lang="ts">
import { SUIT_SHAPES } from './suits';

defineProps<{ suit: number }>();
</script>

<template>
  <svg class="suit-icon" viewBox="-52 -52 104 104" width="1em" height="1em" fill="currentColor" aria-hidden="true">
    <path :d="SUIT_SHAPES[suit]" />
  </svg>
</template>

<style>
:where(.suit-icon) {
  vertical-align: -0.14em;
}
</style>
