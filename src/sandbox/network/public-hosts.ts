import { type LookupAddress, lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

const PRIVATE_SUBNETS = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  // A GitHub-hosted runner reaches its cloud platform's services at this address.
  '168.63.129.16/32',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::/127',
  'fc00::/7',
  'fe80::/10',
];

const getAddressFamily = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

const privateAddresses = new BlockList();
for (const subnet of PRIVATE_SUBNETS) {
  const [address = '', prefixLength] = subnet.split('/');
  privateAddresses.addSubnet(address, Number(prefixLength), getAddressFamily(address));
}

/**
 * Returns whether `host` is `localhost` or an IP address of this machine or its private networks. It does no DNS lookup,
 * so any other name must be resolved with `lookUpPublicHost`.
 */
export function isPrivateHost(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  if (!isIP(address)) return /(^|\.)localhost\.?$/i.test(address);
  return privateAddresses.check(address, getAddressFamily(address));
}

/**
 * A DNS lookup that fails if any resulting address is private. The addresses that it checks are the ones that the socket
 * connects to, which prevents DNS rebinding.
 */
export const lookUpPublicHost: LookupFunction = (hostname, options, callback) =>
  lookup(hostname, options, (error, result: string | LookupAddress[], family) => {
    const addresses = error ? [] : [result].flat().map((entry) => (typeof entry === 'string' ? entry : entry.address));
    callback(addresses.some(isPrivateHost) ? new Error(`${hostname} is not a public host`) : error, result, family);
  });
