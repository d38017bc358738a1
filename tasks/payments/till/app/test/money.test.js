import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { toFen, toYuan } from '../src/money.js';

describe('money', () => {
  it('writes yuan with two decimals', () => {
    assert.deepEqual([1, 1250, 100000].map(toYuan), ['0.01', '12.50', '1000.00']);
  });

  it('reads yuan exactly', () => {
    assert.deepEqual(['0.29', '12.5', '19.99', '7'].map(toFen), [29, 1250, 1999, 700]);
  });

  it('reads nothing else', () => {
    for (const text of ['', '-1', '1.234', '1e3', undefined]) assert.equal(toFen(text), Number.NaN);
  });
});
