import { expect, test } from 'vitest';
import { hostsToShow } from '../../src/node/server/networks.ts';

const card = (address, more) => [
  { address, family: 'IPv4', internal: false, mac: 'a4:83:e7:01:02:03', netmask: '255.255.255.0', ...more },
];
const HOME = { lo: card('127.0.0.1', { internal: true }), wlan0: card('192.168.1.20') };

function shown(asked, networks = HOME) {
  const warnings = [];
  return { hosts: hostsToShow(asked, (message) => warnings.push(message), networks), warnings };
}

test.each([
  ['docker0', '192.168.16.1'],
  ['br-3f2a', '192.168.32.1'],
  ['virbr0', '192.168.122.1'],
  ['utun4', '10.8.0.2'],
  ['bridge100', '192.168.64.1'],
  ['vEthernet (WSL)', '192.168.80.1'],
  ['VMware Network Adapter VMnet8', '192.168.40.1'],
  ['Ethernet 2', '192.168.56.1'],
  ['Ethernet 3', '192.168.57.1', { mac: '0a:00:27:00:00:0b' }],
  ['office', '10.6.0.2', { mac: '00:00:00:00:00:00' }],
  ['office', '10.6.0.2', { netmask: '255.255.255.255' }],
  ['Ethernet 4', '169.254.3.4'],
])('%s at %s comes after a real network', (name, address, more) => {
  for (const real of ['172.20.10.3', '130.89.1.2']) {
    expect(shown({ lan: true }, { [name]: card(address, more), eth0: card(real) }).hosts).toEqual([real, address]);
  }
});

test('Wi-Fi comes before a cable, and without --lan neither is shown', () => {
  const networks = { Ethernet: card('192.168.0.2'), 'Wi-Fi': card('10.0.0.5') };
  expect(shown({ lan: true }, networks).hosts).toEqual(['10.0.0.5', '192.168.0.2']);
  expect(shown({ lan: false }, networks).hosts).toEqual(['127.0.0.1']);
  expect(shown({ lan: true }, {})).toEqual({ hosts: ['127.0.0.1'], warnings: [expect.stringContaining('no network')] });
});

test('--host is shown, with a warning if it is not ours', () => {
  expect(shown({ lan: true, host: 'http://192.168.1.20/' })).toEqual({ hosts: ['192.168.1.20'], warnings: [] });
  expect(shown({ lan: true, host: 'Laptop.local' })).toEqual({ hosts: ['laptop.local'], warnings: [] });
  expect(shown({ lan: true, host: '192.168.1.2' }).warnings).toEqual([expect.stringContaining('has 192.168.1.20')]);
  expect(() => shown({ lan: false, host: '192.168.1.20' })).toThrow('needs --lan');
});

test.each([
  ['0.0.0.0', 'use --lan'],
  ['fe80::1', 'IPv6'],
  ['192.168.1.20:80', '--port'],
  ['192.168.1', 'neither'],
  ['192.168.1.300', 'neither'],
  ['a b', 'neither'],
  ['', 'neither'],
])('--host %j is refused', (host, cause) => {
  expect(() => shown({ lan: true, host })).toThrow(cause);
});
