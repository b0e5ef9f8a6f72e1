import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export type DialogName = 'deal' | 'statistics' | 'settings' | 'guide' | 'keys';

/** Asked before a started game is abandoned, or dealt again. */
export type Question = { confirm: () => void } & (
  { kind: 'loss' | 'unwinnable' | 'restart' } | { kind: 'daily'; date: string; resume: () => void }
);

export const useDialogs = defineStore('dialogs', () => {
  const open = shallowRef<DialogName | null>(null);
  const question = shallowRef<Question | null>(null);

  function ask(asked: Question): void {
    open.value = null;
    question.value = asked;
  }

  return { open, question, ask };
});
