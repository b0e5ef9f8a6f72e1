<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { i18n } from '#i18n';
import { cellsOnRung, RUNG_COUNT } from '@/core/rungs';
import CoachPanel from '@/coach/common/CoachPanel.vue';
import OnwardButton from '@/coach/common/OnwardButton.vue';
import StayOrLeave from '@/components/common/StayOrLeave.vue';
import FigureTile from '@/components/stats/FigureTile.vue';
import { WINS_TO_CLIMB } from '@/progress/ladder/results';
import { useLadder } from '@/stores/ladder';
import { usePage } from '@/stores/page';
import type { Tone } from '@/stores/session';
import LadderRungs from './LadderRungs.vue';
import type { LadderSession } from './session';

const { session } = defineProps<{ session: LadderSession }>();
const ladder = useLadder();
const page = usePage();
const standing = computed(() => ladder.standing);

const isAsking = ref(false);
// The answer is about the game as it stood, so the question closes if another tab plays on. It also gives way
// to whatever a link opens.
watch(
  [() => session.game, () => session.isOpen, () => page.isGameVisible, () => page.question ?? page.dialog],
  () => (isAsking.value = false),
);

const goal = computed(() =>
  standing.value.rung < RUNG_COUNT
    ? i18n.t('ladder.toClimb', WINS_TO_CLIMB - standing.value.wins)
    : i18n.t('ladder.top'),
);

const note = computed<{ text: string; tone: Tone }>(() => {
  const [{ ending, shown }, { rung }] = [session, standing.value];
  if (ending === 'contested') return { text: i18n.t('ladder.contested'), tone: 'wasted' };
  if (ending === 'lost')
    return { text: i18n.t(rung < shown.rung ? 'ladder.fell' : 'ladder.lost', { number: rung }), tone: 'lost' };
  if (!ending) return { text: goal.value, tone: 'plain' };
  const onward = rung > shown.rung ? i18n.t('ladder.climbed', { number: rung }) : goal.value;
  return { text: i18n.t('ladder.won', { onward }), tone: 'best' };
});

function answer(givesUp: boolean): void {
  isAsking.value = false;
  if (givesUp) void session.giveUp();
}
</script>

<template>
  <CoachPanel class="ladder" :title="i18n.t('ladder.title')">
    <div class="ladder-standing">
      <p class="side-headline" data-stat="rung" :data-value="standing.rung">
        {{ i18n.t('ladder.onRung', { number: standing.rung }) }}
        <small class="muted">{{ i18n.t('ladder.cells', cellsOnRung(standing.rung)) }}</small>
      </p>
      <LadderRungs :standing />
    </div>
    <p class="side-note" role="status" :data-tone="note.tone" :data-ending="session.ending">{{ note.text }}</p>
    <p v-if="session.isOpen" class="muted">{{ i18n.t('ladder.rules') }}</p>
    <dl class="figures inline">
      <FigureTile stat="ladder-run" :label="i18n.t('ladder.run')" :value="standing.run" />
      <FigureTile stat="best-ladder-run" :label="i18n.t('ladder.bestRun')" :value="standing.bestRun" />
    </dl>
    <template #buttons>
      <button v-if="session.isOpen" type="button" class="button" data-action="give-up" @click="isAsking = true">
        {{ i18n.t('ladder.giveUp') }}
      </button>
      <template v-else>
        <OnwardButton data-action="next-deal" @click="session.playOn">
          {{ i18n.t('ladder.next') }}
        </OnwardButton>
        <button v-if="session.ending" type="button" class="button" data-action="review" @click="session.review">
          {{ i18n.t('action.review') }}
        </button>
      </template>
    </template>
  </CoachPanel>
  <StayOrLeave
    v-if="isAsking"
    :title="i18n.t('ladder.giveUpTitle')"
    :leave="i18n.t('ladder.giveUp')"
    @answer="answer"
    @close="isAsking = false"
  >
    {{ standing.rung > 1 ? i18n.t('ladder.giveUpText', { number: standing.rung - 1 }) : i18n.t('leave.loss') }}
  </StayOrLeave>
</template>

<style>
.ladder-standing {
  display: grid;
  gap: 0.3em;
}

.ladder-standing small {
  margin-inline-start: 0.3em;
  font: 0.55em system-ui;
  white-space: nowrap;
}

@media (orientation: portrait) {
  .side-panel.ladder {
    height: min(17em, 36vh);
  }

  .ladder-standing {
    --rise: 0.25em;
    grid-template-columns: auto minmax(0, 14em);
    align-items: end;
    justify-content: space-between;
  }
}
</style>
