<!-- The way on from a panel. Once it is due, it stands out and is where the focus goes. -->
<script setup lang="ts">
const { isDue = true } = defineProps<{ isDue?: boolean }>();
</script>

<template>
  <button type="button" class="button" :class="{ primary: isDue }" :data-focus-home="isDue || undefined">
    <slot />
  </button>
</template>
