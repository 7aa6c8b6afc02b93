/** Runs a learner's JavaScript program: loads it, and answers requests until there are no more. See wire.ts. */
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { isMainThread, workerData } from 'node:worker_threads';
import type { RunnerRequest, RunnerResults } from '../../wire';
import { call } from './calling';
import { endWith, leave, report, requests } from './channel';
import { textOf } from './describing';
import { BoardDriver, type LearnersFunction } from './driver';
import { Guard } from './guard';
import { imported, loadingFault, statesIn } from './loading';
import { OwnFiles } from './ownFiles';
import { watch, type WatchdogOrders } from './watchdog';

function resultOf(
  request: RunnerRequest,
  driver: BoardDriver,
  learnersFunction: LearnersFunction,
): RunnerResults[keyof RunnerResults] {
  switch (request.op) {
    case 'step':
      return driver.step(learnersFunction, request.board);
    case 'turns':
      return driver.turns(learnersFunction, request.boards, request.isWatched);
    case 'call':
      return call(driver, learnersFunction, request.args);
  }
}

async function serveGenerators(file: string, guard: Guard, mostEvents: number): Promise<void> {
  const source = new TextDecoder().decode(fs.readFileSync(file));
  const ownFiles = new OwnFiles(file);
  guard.begin();
  const names = await imported(file).catch(async (error: unknown) => {
    guard.rest();
    ownFiles.noteJsonModules();
    return endWith(await loadingFault(file, source, error));
  });
  guard.rest();
  ownFiles.noteJsonModules();
  const states = statesIn(names);
  const functions = Object.keys(names).filter((name) => typeof names[name] === 'function');
  report({ result: { source, functions, states: states && [textOf(states[0]), textOf(states[1])] } });

  const driver = new BoardDriver(file, guard, states ?? [0, 1], mostEvents);
  for (const request of requests<RunnerRequest>()) {
    const result = resultOf(request, driver, names[request.name] as LearnersFunction);
    guard.rest();
    ownFiles.noteJsonModules();
    report({ result });
  }
}

function serveFunctions(file: string, guard: Guard): Promise<void> {
  const bundle = createRequire(__filename)('./javascriptFunctions.cjs') as typeof import('./functions/main');
  return bundle.serveFunctions(file, guard);
}

// The watchdog's thread runs this same bundle.
if (isMainThread) {
  const [file, timeoutSeconds, mostEvents, mode] = process.argv.slice(2);
  // This tells the parent that it has started a runner, whatever becomes of the program.
  report({});
  const guard = new Guard(file, Number(timeoutSeconds) * 1000);
  const served = mode === 'onDemand' ? serveFunctions(file, guard) : serveGenerators(file, guard, Number(mostEvents));
  void served.then(leave);
} else {
  watch(workerData as WatchdogOrders);
}
