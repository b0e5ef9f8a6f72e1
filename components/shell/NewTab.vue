<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import GameBoard from '@/components/board/GameBoard.vue';
import { usePageGuards } from '@/components/common/page-guards';
import { withWords } from '@/components/text/load-words';
import { useBoard } from '@/stores/board';
import { usePage } from '@/stores/page';
import { useGameKeys } from './game-keys';
import { around } from './second-frame';

const CoverPage = defineAsyncComponent(() => withWords(import('@/components/cover/CoverPage.vue')));

const board = useBoard();
const page = usePage();
useGameKeys();
usePageGuards();
</script>

<template>
  <div v-show="!page.isGameAway" class="page">
    <around.GameHeader v-if="around" />
    <around.GameToolbar v-if="around" />
    <main class="stage">
      <GameBoard />
      <around.StageParts v-if="around" />
      <!-- A panel has words, so the first frame only keeps its room. -->
      <div v-else-if="board.session.panel" class="side-panel" :class="board.session.name" style="visibility: hidden" />
    </main>
    <around.StatusLine v-if="around" />
  </div>
  <CoverPage v-if="page.isGameAway" />
  <around.PageLayers v-if="around" />
</template>

<style src="../photo/photo.css"></style>
<style src="./page.css"></style>
