import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { textOf } from '../../../src/core/formats/bytes';

function decoded(bytes, encoding?) {
  let offset;
  return [textOf(bytes, encoding, (at) => (offset = at)), offset];
}

describe('bytes as text', () => {
  const GBK = Buffer.from('2320bbaccfe8bbfa', 'hex');

  it('reads the encoding that it is given, gzipped or not', () => {
    assert.deepEqual(decoded(GBK, 'gbk'), ['# 滑翔机', undefined]);
    assert.deepEqual(decoded(gzipSync(Buffer.from('# café', 'latin1')), 'Latin1'), ['# café', undefined]);
    assert.deepEqual(decoded(Buffer.from('\uFEFF# é', 'utf16le'), 'gbk'), ['# é', undefined]);
  });

  it('tells where bytes did not decode, and does not mistake a written U+FFFD for them', () => {
    assert.equal(decoded(GBK)[1], 2);
    assert.deepEqual(decoded(Buffer.from('# \uFFFD')), ['# \uFFFD', undefined]);
  });

  it('refuses an unknown encoding', () => assert.throws(() => textOf(GBK, 'klingon'), /"klingon" is not a known/));
});
