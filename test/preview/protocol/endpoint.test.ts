import assert from 'node:assert/strict';
import { RUN } from '../../../src/core/messages/topics/run';
import { Endpoint, failure, REPLACED } from '../../../src/preview/protocol/endpoint';
import { FakeClock } from '../../support/clock';

const done = (result) => ({ outcome: 'done', result });
const GONE = failure(RUN.restarted());

/** A caller, a go-between and a worker, as host, page and worker are. The worker's jobs end when a test ends them. */
function chain() {
  const clock = new FakeClock();
  const jobs = [];
  const join = (handlers) => {
    const near = new Endpoint((envelope) => clock.after(0, () => far.receive(envelope)), {});
    const far = new Endpoint((envelope) => clock.after(0, () => near.receive(envelope)), handlers);
    return { near, far };
  };
  const second = join({
    work(argument, reply) {
      const job = { argument, reply, isStopped: false };
      jobs.push(job);
      return () => (job.isStopped = true);
    },
  });
  const first = join({ work: (argument, reply) => second.near.call('work', argument, reply) });
  const call = (argument) => {
    const heard = [];
    const note = (news) => heard.push(news);
    const cancel = first.near.call('work', argument, { end: note, progress: note });
    clock.run();
    return { heard, cancel };
  };
  return { clock, jobs, first, second, call };
}

describe('a call through a go-between', () => {
  it('gets its own progress and answer, whichever ends first', () => {
    const { clock, jobs, call } = chain();
    const calls = ['a', 'b'].map(call);
    jobs[0].reply.progress(0.5);
    for (const { argument, reply } of jobs.toReversed()) reply.end(done(argument.toUpperCase()));
    clock.run();
    assert.deepEqual(
      calls.map(({ heard }) => heard),
      [[0.5, done('A')], [done('B')]],
    );
  });

  it('ends once', () => {
    const { clock, jobs, first, call } = chain();
    const { heard } = call();
    jobs[0].reply.end(REPLACED);
    jobs[0].reply.progress(1);
    jobs[0].reply.end(done(1));
    clock.run();
    first.near.close(GONE);
    assert.deepEqual(heard, [REPLACED]);
  });

  it('stops the work when it is cancelled, and hears nothing that was on its way', () => {
    const { clock, jobs, call } = chain();
    const { heard, cancel } = call();
    jobs[0].reply.progress(0.5);
    cancel();
    clock.run();
    jobs[0].reply.end(done(1));
    clock.run();
    assert.deepEqual([heard, jobs[0].isStopped], [[], true]);
  });

  it('fails when the far end has died, as do later ones', () => {
    const { clock, second, call } = chain();
    const before = call();
    second.near.close(GONE);
    clock.run();
    assert.deepEqual([before.heard, call().heard], [[GONE], [GONE]]);
  });

  it('stops the work when the caller has died', () => {
    const { clock, jobs, first, call } = chain();
    call();
    first.far.abandon(GONE);
    clock.run();
    assert.ok(jobs[0].isStopped);
  });
});

describe('an endpoint whose other end starts afresh', () => {
  it("does not give the new one an answer to the old one's call", () => {
    const replies = [];
    const heard = [];
    const host = new Endpoint((envelope) => page.receive(envelope), { work: (_, reply) => void replies.push(reply) });
    const newPage = () => new Endpoint((envelope) => host.receive(envelope), {});
    let page = newPage();
    page.call('work', 'old', { end: assert.fail });
    host.abandon(GONE);
    page = newPage();
    page.call('work', 'new', { end: (outcome) => heard.push(outcome) });
    replies[0].end(done('old'));
    replies[1].end(done('new'));
    assert.deepEqual(heard, [done('new')]);
  });
});
