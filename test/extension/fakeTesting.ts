// The Testing API and the CodeLenses of fakeVscode.ts. `testing.runs` has all that was reported, the latest last.
export const testing = { runs: [], controller: undefined, lensProviders: new Set() };

export const TestRunProfileKind = { Run: 1 };

export class TestMessage {
  constructor(readonly message) {}
}

export class TestRunRequest {
  constructor(readonly include) {}
}

function createTestRun(_request, _name, isPersisted) {
  const seen = { isPersisted, output: '', hasEnded: false };
  testing.runs.push(seen);
  const report = (state) => (item, message) => Object.assign(seen, { state, message, line: item.range.start.line + 1 });
  return {
    ...Object.fromEntries(['started', 'passed', 'failed', 'errored', 'skipped'].map((state) => [state, report(state)])),
    token: { onCancellationRequested: (cancel) => (seen.cancel = cancel) },
    appendOutput: (text) => (seen.output += text),
    end: () => (seen.hasEnded = true),
  };
}

function createTestController(id) {
  const items = new Map();
  items.replace = (all) => {
    items.clear();
    for (const item of all) items.set(item.id, item);
  };
  testing.controller = {
    id,
    items,
    createTestRun,
    createTestItem: (itemId, label, uri) => ({ id: itemId, label, uri }),
    createRunProfile: (_label, _kind, handler) => (testing.controller.runAgain = handler),
    dispose: () => (testing.controller = undefined),
  };
  return testing.controller;
}

export const tests = { createTestController };

export class CodeLens {
  constructor(
    readonly range,
    readonly command,
  ) {}
}

export function registerCodeLensProvider(_selector, provider) {
  testing.lensProviders.add(provider);
  return { dispose: () => testing.lensProviders.delete(provider) };
}
