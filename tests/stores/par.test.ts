// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { UNWINNABLE_DEAL } from '../support/games';
import {
  openTab,
  releaseReplies,
  reopen,
  settle,
  setVisibility,
  solver,
  storePar,
  useFakeBrowser,
} from '../support/tab';

useFakeBrowser();

/** Runs the timers until the search has ended and the idle worker with it. */
async function letSolverRun() {
  await settle();
  await vi.runAllTimersAsync();
  await settle();
}

test('par is found once and kept with the game, so that opening a tab solves nothing', async () => {
  const { par } = await openTab();
  par.start();
  await letSolverRun();
  expect(par.par).toMatchObject({ count: 14, proven: true });
  expect(solver.running).toBe(0);

  solver.requests = [];
  const next = await reopen();
  next.par.start();
  await letSolverRun();
  expect([next.par.par, next.par.level, solver.requests]).toEqual([par.par, par.level, []]);
});

test('the solver works only in a visible tab', async () => {
  await setVisibility('hidden');
  const { par } = await openTab();
  par.start();
  await letSolverRun();
  expect(solver.requests).toEqual([]);

  solver.held = [];
  await setVisibility('visible');
  expect(solver.running).toBe(1);
  await setVisibility('hidden');
  expect(solver.running).toBe(0);
});

test('the par of the last deal is not shown for the next', async () => {
  await storePar();
  const { deal, par } = await openTab();
  deal(7);
  expect([par.par, par.level]).toEqual([null, null]);
});

test('an answer that comes after a new deal is not taken for it', async () => {
  const { deal, par } = await openTab();
  solver.held = [];
  par.start();
  await settle();
  deal(UNWINNABLE_DEAL);
  await releaseReplies();
  await letSolverRun();
  expect([par.par, par.isUnwinnable]).toEqual([null, true]);
});

test('a failing worker makes no deal unwinnable', async () => {
  vi.stubGlobal('Worker', undefined);
  const { par } = await openTab();
  par.start();
  await letSolverRun();
  expect([par.par, par.isUnwinnable]).toEqual([null, false]);
});
