<script setup lang="ts">
import { formatNumber, NO_FIGURE } from '@/components/text/formats';

withDefaults(defineProps<{ stat: string; label: string; value: number | null; format?: (value: number) => string }>(), {
  format: formatNumber,
});
</script>

<template>
  <div class="figure">
    <dt class="muted">{{ label }}</dt>
    <dd :data-stat="stat" :data-value="value ?? undefined">{{ value === null ? NO_FIGURE : format(value) }}</dd>
  </div>
</template>

<style>
/* Equal shares, unless a word or a number needs more. If all need more, they take a second row. */
.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  text-align: center;
}

.figure {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  justify-content: flex-end;
}

.figure dt {
  font-size: 12px;
  line-height: 1.2;
}

.figure dd {
  font-size: 19px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

.figures.large dd {
  font-size: 28px;
  line-height: 1.25;
}

/* In running text, where a figure wraps together with its name. */
.figures.inline {
  gap: 0 1em;
  text-align: start;

  .figure {
    flex: initial;
    flex-direction: row;
    gap: 0.4em;
  }

  .figure > * {
    font-size: inherit;
    line-height: inherit;
  }
}
</style>
