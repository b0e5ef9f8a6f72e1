<script setup lang="ts">
import { parseCard } from '@/core/cards';
import CardFace from '@/components/cards/CardFace.vue';

/** A card as a picture, off the board: `name` is its notation. */
defineProps<{ name: string }>();
</script>

<template>
  <div class="paper"><CardFace :card="parseCard(name) ?? 0" /></div>
</template>
