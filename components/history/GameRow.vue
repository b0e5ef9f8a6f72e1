<script setup lang="ts">
import { computed } from 'vue';
import { i18n } from '#i18n';
import { cellsOnRung } from '@/core/rungs';
import AppIcon from '@/components/common/AppIcon.vue';
import ShareButton from '@/components/share/ShareButton.vue';
import { aidsText } from '@/components/text/aids';
import { formatDuration, formatNumber, NO_FIGURE } from '@/components/text/formats';
import { dealTitle, isTitleSmallPrint } from '@/components/text/names';
import { aidsOfFinished, type FinishedGame, replayOf } from '@/stores/history';
import { formatMoment, formatOverPar, overParOf, resultKey } from './words';

const props = defineProps<{ game: FinishedGame }>();
defineEmits<{ review: [title: string]; replay: [] }>();

const dealt = computed(() => (props.game.deal === null ? null : { ...props.game, deal: props.game.deal }));
const title = computed(() => {
  if (props.game.rung) return i18n.t('ladder.game', { number: props.game.rung });
  return dealt.value ? dealTitle(dealt.value) : NO_FIGURE;
});
const level = computed(() => {
  const { level, rung } = props.game;
  if (rung) return i18n.t('ladder.cells', cellsOnRung(rung));
  return level ? i18n.t(`level.${level}`) : NO_FIGURE;
});
const overPar = computed(() => overParOf(props.game));
const aids = computed(() => aidsOfFinished(props.game) ?? []);
/** The result names the help of a win itself. */
const marks = computed(() => aids.value.filter((aid) => aid !== 'hint' || !props.game.won));
const figure = (value: number | null, format = formatNumber): string => (value === null ? NO_FIGURE : format(value));
/** Tells a screen reader which game a button is about. */
const about = computed(() => `deal-${props.game.id} date-${props.game.id}`);
</script>

<template>
  <div
    class="game-row"
    role="row"
    tabindex="-1"
    :data-game="game.id"
    :data-result="game.won ? 'won' : 'lost'"
    :data-aids="aids.join(' ') || undefined"
    :data-moves="game.moves"
    :data-deal="game.deal"
    :data-rung="game.rung"
  >
    <span :id="`date-${game.id}`" role="cell" class="date muted">
      {{ formatMoment(new Date(game.endedAt * 1000), 'minute') }}
    </span>
    <span :id="`deal-${game.id}`" role="cell" class="deal">
      <span v-if="!game.rung && (!dealt || isTitleSmallPrint(dealt))" class="muted">{{ title }}</span>
      <bdi v-else class="truncated" :title="game.name ?? undefined">{{ title }}</bdi>
      <small v-if="dealt?.name || dealt?.rung" class="muted">{{ dealTitle({ ...dealt, name: null }) }}</small>
    </span>
    <span role="cell" class="level muted">{{ level }}</span>
    <span role="cell" class="result" :class="{ helped: game.helped }"
      >{{ i18n.t(resultKey(game))
      }}<span
        v-if="marks.length > 0"
        class="aid-marks muted"
        role="img"
        :aria-label="aidsText(aids)"
        :title="aidsText(aids)"
        ><AppIcon v-for="aid in marks" :key="aid" :name="aid" /></span
    ></span>
    <span role="cell" class="score">
      <span
        ><b>{{ figure(game.moves) }}</b
        ><span class="muted"> / {{ figure(game.par) }}</span></span
      >
      <span
        v-if="overPar !== null"
        class="over-par small-print"
        :class="{ perfect: overPar === 0 && aids.length === 0 }"
      >
        {{ overPar === 0 ? i18n.t('figure.par') : formatOverPar(overPar) }}
      </span>
    </span>
    <span role="cell" class="time">{{ figure(game.ms, formatDuration) }}</span>
    <span role="cell" class="actions">
      <button
        v-if="game.steps !== null"
        type="button"
        class="button small"
        data-action="review"
        data-once
        :aria-describedby="about"
        @click="$emit('review', title)"
      >
        {{ i18n.t('history.review') }}
      </button>
      <span v-else class="muted">{{ i18n.t('history.noMoves') }}</span>
      <!-- A replay or a friend would get the deal with eight cells, which is another game. -->
      <template v-if="game.deal !== null && !game.rung">
        <button
          type="button"
          class="button small"
          data-action="replay-game"
          :aria-describedby="about"
          @click="$emit('replay')"
        >
          {{ i18n.t('history.replay') }}
        </button>
        <ShareButton
          v-if="game.won"
          class="small"
          :aria-describedby="about"
          :win="{ ...game, aids }"
          :game="() => replayOf(game)"
        />
      </template>
    </span>
  </div>
</template>

<style>
.game-row {
  display: grid;
  grid-template-columns: 12.5em minmax(0, 1fr) 7em 10.5em 9.5em 4em 21em;
  gap: 0 0.8em;
  align-items: center;
  height: 100%;
  padding: 0 1.1em;
  border-top: 1px solid var(--tint);
  outline-offset: -2px;
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
}

.game-row[aria-current] {
  background: color-mix(in oklch, var(--gold) 16%, transparent);
}

@media (hover) {
  [data-game]:hover {
    background: var(--tint);
  }
}

.game-row bdi {
  display: block;
  font-weight: 600;
  text-align: start;
}

.game-row :is(.result, .score, .actions) {
  display: flex;
  gap: 0.45em;
  align-items: center;
  white-space: nowrap;
}

/* The rows are separate grids, so a column cannot grow for one long score. */
.game-row .score {
  flex-wrap: wrap;
  row-gap: 0;
}

/* The same marks as the recent results have. */
[data-game] .result::before {
  flex: none;
  box-sizing: border-box;
  width: 0.55em;
  height: 1em;
  border: 1.5px solid var(--accent);
  border-radius: 3px;
  background: var(--accent);
  content: '';
}

[data-game] .result.helped::before {
  background: none;
}

[data-game][data-result='lost'] .result::before {
  height: 0.45em;
  border-color: var(--danger);
  background: var(--danger);
}

.aid-marks {
  display: flex;
  gap: 0.1em;
}

.aid-marks .icon {
  width: 1.05em;
  height: 1.05em;
}

.over-par {
  padding: 0.15em 0.5em;
  border-radius: 1em;
  background: var(--tint);
}

.over-par.perfect {
  background: var(--accent);
  color: var(--on-accent);
}

.game-row .time {
  text-align: end;
}

.game-row .actions {
  padding-inline-start: 0.8em;
}

.game-row .actions > span {
  font-size: 0.86em;
  white-space: normal;
}

@container history (width < 83em) {
  .game-row {
    grid-template:
      'deal result score actions'
      'date level time actions'
      / minmax(0, 1fr) 10.5em 9.5em 21em;
    gap: 0.15em 0.8em;
    align-content: center;
  }

  .game-row .date {
    grid-area: date;
  }
  .game-row .level {
    grid-area: level;
  }
  .game-row .result {
    grid-area: result;
  }
  .game-row .score {
    grid-area: score;
  }
  .game-row .actions {
    grid-area: actions;
  }

  .game-row .deal {
    display: flex;
    grid-area: deal;
    gap: 0.5em;
    align-items: baseline;
    min-width: 0;
    white-space: nowrap;
  }

  .game-row .time {
    grid-area: time;
    text-align: start;
  }
}

@container history (width < 59em) {
  .game-row {
    grid-template:
      'deal deal score'
      'date date time'
      'result level level'
      'actions actions actions' max(2.4em, var(--target))
      / auto minmax(0, 1fr) fit-content(7em);
    padding-inline: 0.8em;
  }

  .game-row .deal small {
    display: none;
  }

  .game-row :is(.score, .time) {
    justify-content: end;
    justify-self: end;
  }

  .game-row .actions {
    gap: 0.3em;
    padding: 0;
  }
}
</style>
