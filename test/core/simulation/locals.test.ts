import assert from 'node:assert/strict';
import { Session } from 'node:inspector/promises';
import * as anyRule from '../../../src/core/engines/generator/anyRule';
import * as lesson from '../../../src/core/engines/generator/lesson';
import { stage } from '../../../src/core/engines/generator/setup';
import { Walk } from '../../../src/core/simulation/inspector/walk';
import { rows, universeFrom } from '../../support/boards';

/** The variables of a suspended generator, as V8's own debugger sees them. */
async function variablesOf(session, generator) {
  const propertiesOf = ({ objectId }) => session.post('Runtime.getProperties', { objectId, ownProperties: true });
  globalThis.suspended = generator;
  const { result } = await session.post('Runtime.evaluate', { expression: 'suspended' });
  delete globalThis.suspended;
  const list = (await propertiesOf(result)).internalProperties.find(({ name }) => name === '[[Scopes]]').value;
  const scopes = (await propertiesOf(list)).result.filter(({ value }) => /^(Block|Local)/.test(value.description));
  const variables = {};
  for (const scope of scopes) {
    for (const { name, value } of (await propertiesOf(scope.value)).result) {
      if (!value || value.type === 'undefined') continue;
      const functionDeclaration =
        'function (v) { return Array.isArray(v) ? `[${v.join(", ")}]` : String(v.text ?? v) }';
      const call = { functionDeclaration, objectId: result.objectId, arguments: [value] };
      // The bundler numbers a name that another module has too.
      variables[name.replace(/\d+$/, '')] = (await session.post('Runtime.callFunctionOn', call)).result.value;
    }
  }
  return variables;
}

/** Takes one event, and notes each generator that was resumed under its function's name. */
function step(driver, functions, generators) {
  const hooked = Object.entries(functions).filter(([, each]) => each.prototype?.next);
  for (const [name, { prototype }] of hooked) {
    const { next } = prototype;
    prototype.next = function (reply) {
      return next.call((generators[name] = this), reply);
    };
  }
  driver.step();
  for (const [, { prototype }] of hooked) delete prototype.next;
}

describe('the locals that the inspector works out', () => {
  for (const [rule, functions] of Object.entries({ 'B3/S23': lesson, 'B2/S34H': anyRule })) {
    it(`are those of the suspended generators, under ${rule}`, async () => {
      const session = new Session();
      session.connect();
      const universe = universeFrom(`#R ${rule}\n${rows('.#. ##. ..#')}`);
      const walk = new Walk(universe);
      const { driver } = stage(universe);
      const generators = {};
      for (let event = 1; event <= 100; event++) {
        walk.run(() => true, 1);
        step(driver, functions, generators);
        for (const { name, locals } of walk.inspect().chain) {
          const real = await variablesOf(session, generators[name]);
          // Two are not worth showing, and V8 keeps the last round's `reply` where the language has none yet.
          for (const hidden of ['world', 'start', 'reply']) delete real[hidden];
          assert.deepEqual(
            Object.fromEntries(locals.map((each) => [each.name, each.value])),
            real,
            `${name}, event ${event}`,
          );
        }
      }
      session.disconnect();
    });
  }
});
