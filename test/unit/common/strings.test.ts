import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quoteShellWord } from '../../../src/common/strings.ts';
import { assertProperty, createTextArbitrary } from '../../support/property.ts';

test('a shell reads the result of quoteShellWord as one literal word', async () => {
  const wordArbitrary = createTextArbitrary([...'a \'"\\$`*~;#\n', '文']);
  const property = fc.property(fc.array(wordArbitrary, { minLength: 40, maxLength: 40 }), (words) => {
    const command = `printf '%s\\0' ${words.map(quoteShellWord).join(' ')}`;
    const output = execFileSync('sh', ['-c', command], { encoding: 'utf8' });
    expect(output.split('\0').slice(0, -1)).toEqual(words);
  });
  await assertProperty(property, 5);
});
