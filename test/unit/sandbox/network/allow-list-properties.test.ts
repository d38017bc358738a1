import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isHostAllowed } from '../../../../src/sandbox/network/allow-list.ts';
import { assertProperty } from '../../../support/property.ts';

const labelArbitrary = fc.stringMatching(/^[a-z][a-z0-9-]{0,5}$/);

test('an allow-list entry allows its host and port, and no similar host or port', async () => {
  const portArbitrary = fc.option(fc.integer({ min: 1024, max: 65_534 }));
  const property = fc.property(
    fc.mixedCase(labelArbitrary),
    labelArbitrary,
    portArbitrary,
    (label, otherLabel, listedPort) => {
      const [host, port] = [`${label}.test`, listedPort ?? 443];
      const requestedHosts = [
        host.toUpperCase(),
        `${otherLabel}.${host}`,
        otherLabel + host,
        `${host}.${otherLabel}.example`,
      ];
      const checkHosts = (hostPattern, requestedPort) => {
        const allowList = [listedPort ? `${hostPattern}:${listedPort}` : hostPattern];
        return requestedHosts.map((requestedHost) => isHostAllowed(allowList, requestedHost, requestedPort));
      };
      expect(checkHosts(host, port)).toEqual([true, false, false, false]);
      expect(checkHosts(`*.${host}`, port)).toEqual([false, true, false, false]);
      expect([...checkHosts(host, port + 1), ...checkHosts(`*.${host}`, port + 1)]).not.toContain(true);
    },
  );
  await assertProperty(property);
});
