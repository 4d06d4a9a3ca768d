import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { post } from './post.ts';
import { pauseAfter } from './deliver.ts';
import { readWebhookSettings } from './settings.ts';
import { Targets } from './targets.ts';

const toLoopback = () => Promise.resolve([{ address: '127.0.0.1', family: 4 }]);

/** The only address that these tests ever connect to. */
async function receiver(redirects: Record<string, [number, string]> = {}): Promise<{ port: number; paths: string[] }> {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url!);
    const [status, location] = redirects[request.url!] ?? [204, ''];
    response.writeHead(status, { location: location.replace('PORT', String(port)) }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  onTestFinished(() => void server.close());
  return { port, paths };
}

const send = (targets: Targets, url: string) =>
  post(targets, { url, headers: {}, body: '{}' }, AbortSignal.timeout(60_000));

describe('the guard on targets', () => {
  // `check` and `allows` only read text: nothing is looked up or dialled.
  it.each(
    `127.0.0.1 localhost shop.localhost 0x7f.1 2130706433 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1
    224.0.0.1 [::1] [::] [fe80::1] [fd00::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::]`.split(
      /\s+/,
    ),
  )('refuses %s', (host) => {
    expect(() => new Targets([], toLoopback).check(`http://${host}/`)).toThrow('private, loopback or link-local');
  });

  it('takes public addresses and allowed networks', () => {
    const targets = new Targets(['10.1.0.0/16'], toLoopback);
    expect(
      ['93.184.215.14', '2606:2800:21f::1', '10.1.2.3', '10.2.0.1'].map((address) => targets.allows(address)),
    ).toEqual([true, true, true, false]);
  });

  it('names what is wrong with a URL or a setting', () => {
    const targets = new Targets([], toLoopback);
    expect(() => targets.check('ftp://shop.example/')).toThrow('must start with https://');
    expect(() => targets.check('https://me:secret@shop.example/')).toThrow('no user name');
    expect(() => readWebhookSettings({ ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS: 'true' })).toThrow(
      'expected networks such as',
    );
  });

  it('judges a name by the address that it has when the connection is made', async () => {
    const { port, paths } = await receiver();
    await expect(send(new Targets([], toLoopback), `http://shop.example:${port}/refused`)).rejects.toThrow(
      'private, loopback',
    );
    expect(await send(new Targets(['127.0.0.1/32'], toLoopback), `http://shop.example:${port}/allowed`)).toBe(204);
    expect(paths).toEqual(['/allowed']);
  });

  it('checks each redirect, and follows only those that keep the POST', async () => {
    const { port, paths } = await receiver({
      '/moved': [308, '/here'],
      '/found': [302, '/not-here'],
      '/loop': [307, '/loop'],
      '/inwards': [307, 'http://inner.example:PORT/inside'],
    });
    // Both names lead to the receiver, but the second is judged as it would be without the setting.
    const strict = new Targets([], toLoopback);
    const targets = new (class extends Targets {
      override addressesOf(url: URL) {
        return url.hostname === 'inner.example' ? strict.addressesOf(url) : super.addressesOf(url);
      }
    })(['127.0.0.1/32'], toLoopback);
    const at = (path: string) => send(targets, `http://shop.example:${port}${path}`);
    expect([await at('/moved'), await at('/found')]).toEqual([204, 302]);
    await expect(at('/inwards')).rejects.toThrow('private, loopback');
    expect(paths).toEqual(['/moved', '/here', '/found', '/inwards']);
    await expect(at('/loop')).rejects.toThrow('more than 3 times');
  });
});

it('waits three times as long after each failure, up to twelve hours', () => {
  const seconds = [1, 2, 3, 14].map((failures) => Math.floor(pauseAfter(failures, 1_000) / 1_000));
  expect(seconds.slice(0, 3)).toEqual([1, 3, 9]);
  expect(seconds[3]! / 3_600).toSatisfy((hours: number) => hours >= 12 && hours <= 13.2);
});
