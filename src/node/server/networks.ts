import { isIPv4, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { UsageProblem } from '../../core/problem.js';
import { listed } from '../../core/words/phrases.js';
import { fold, quoted } from '../../core/words/text.js';
import { ifPossible } from '../files/failures.js';

export const LOOPBACK = '127.0.0.1';

type Networks = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

/** What Linux and macOS call tunnels, and bridges to containers and virtual machines. */
const VIRTUAL_DEVICE =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|gpd|cscotun|ham\d|br-|bridge\d|veth|virbr|vnet|vnic|vmenet|lx[cd]br|incusbr|mpqemubr|cni|flannel|cali)/i;
/** Windows names an adapter after its maker. */
const VIRTUAL_MAKER =
  /vpn|virtual|vbox|vmnet|vmware|hyper-v|wsl|docker|podman|parallels|tailscale|zerotier|wireguard|wintun|nordlynx|mullvad|proton|hamachi|radmin|cisco|forti|warp|bluetooth/i;
/** The hardware addresses of VirtualBox's, VMware's and Docker's host ends, and of some VPNs. A tunnel has zeros. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|02:42|00:ff|00:05:9a|00:09:0f|02:50:41)/i;
/** VirtualBox's own network, and the shared range that Tailscale uses. */
const VIRTUAL_RANGE = /^(192\.168\.56|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
const WIRELESS = /^(wl|en0$)|wi-?fi|wlan|wireless/i;
/** The ranges that home routers use most come first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** Lower is likelier to be the network that the phones are on. */
function rank(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const virtual =
    VIRTUAL_DEVICE.test(name) ||
    VIRTUAL_MAKER.test(name) ||
    VIRTUAL_MAC.test(mac) ||
    netmask === '255.255.255.255' ||
    (VIRTUAL_RANGE.test(address) && !WIRELESS.test(name));
  // What an adapter gives itself when no router answers.
  const unconnected = address.startsWith('169.254.');
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const kind = virtual ? 3 : unconnected ? 2 : WIRELESS.test(name) ? 0 : 1;
  return kind * 10 + (range < 0 ? PRIVATE_RANGES.length : range);
}

function lanHosts(networks: Networks): string[] {
  const ranked = Object.entries(networks)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((info) => ({ host: info.address, rank: rank(name, info) })),
    )
    .sort((a, b) => a.rank - b.rank);
  return [...new Set(ranked.map(({ host }) => host))];
}

function readHost(typed: string, own: readonly string[]): string {
  const host = fold(typed).replace(/^http:\/\/|\/$/g, '');
  const refuse = (why: string): UsageProblem =>
    new UsageProblem(`--host ${quoted(typed)} ${why}.${own.length > 0 ? ` This machine has ${listed(own)}.` : ''}`);
  if (host === '0.0.0.0') throw refuse('is no address that a phone can open. To listen on every network, use --lan');
  if (isIPv6(host.replace(/^\[|\]$/g, ''))) throw refuse('is an IPv6 address, and the server listens on IPv4');
  if (/^[^:]+:\d+$/.test(host)) throw refuse('holds a port. Give that with --port');
  // A browser reads a name that ends in a number as an address, and 192.168.1 as 192.168.0.1.
  const isName = /^(?=.{1,253}$)([a-z\d][\w-]*\.)*[a-z][\w-]*$/.test(host) && URL.canParse(`http://${host}`);
  if (isIPv4(host) || isName) return host;
  throw refuse('is neither an address such as 192.168.1.20 nor a name such as laptop.local');
}

/** The hosts at which to offer the page, the one for the QR code first. Nothing is looked up or contacted. */
export function hostsToShow(
  asked: { readonly lan: boolean; readonly host?: string },
  warn: (message: string) => void,
  networks: Networks = ifPossible(networkInterfaces) ?? {},
): string[] {
  const own = lanHosts(networks);
  if (asked.host === undefined) {
    if (asked.lan && own.length === 0)
      warn('This machine is on no network, so phones cannot reach it. Join Wi-Fi or start a hotspot.');
    return asked.lan && own.length > 0 ? own : [LOOPBACK];
  }
  const host = readHost(asked.host, own);
  if (host === LOOPBACK || host === 'localhost') {
    if (asked.lan) warn(`Only this machine can open ${host}, so phones can't use the code.`);
  } else if (!asked.lan) {
    throw new UsageProblem(`--host ${host} needs --lan, without which only this machine is let in.`);
  } else if (isIPv4(host) && !own.includes(host)) {
    // This is the address that works for a container or WSL, whose port is forwarded from outside.
    warn(
      `${host} is not an address of this machine${own.length > 0 ? `, which has ${listed(own)}` : ''}. The code will work only if it leads here.`,
    );
  }
  return [host];
}
