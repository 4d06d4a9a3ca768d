import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort, temporaryFolder } from '../support/processes.ts';
import { run } from './tools.ts';

export type Kubectl = (args: string[], input?: string) => Promise<string>;

/** A real kube-apiserver and its etcd, on loopback. It validates and admits as a cluster does, but runs no pod. */
export async function startApiServer(cleanUp: AsyncDisposableStack): Promise<Kubectl> {
  const folder = temporaryFolder(cleanUp);
  const start = (program: string, flags: Record<string, string | number>) => {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const child = spawn(program, args, { stdio: 'ignore' });
    const exited = once(child, 'exit');
    cleanUp.defer(async () => {
      child.kill('SIGKILL');
      await exited;
    });
  };
  const write = (name: string, content: string) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };

  const etcd = `http://127.0.0.1:${await freePort()}`;
  start('etcd', {
    'data-dir': join(folder, 'etcd'),
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': `http://127.0.0.1:${await freePort()}`,
  });

  const [port, token] = [await freePort(), randomUUID()];
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const keyFile = write('accounts.key', privateKey.export({ type: 'pkcs1', format: 'pem' }).toString());
  start('kube-apiserver', {
    'etcd-servers': etcd,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': port,
    'endpoint-reconciler-type': 'none',
    'cert-dir': folder,
    'token-auth-file': write('tokens.csv', `${token},tester,tester,system:masters\n`),
    'service-account-issuer': 'test',
    'service-account-key-file': keyFile,
    'service-account-signing-key-file': keyFile,
    'service-cluster-ip-range': '192.0.2.0/24',
  });

  // An empty configuration of its own, so that no call can reach a developer's cluster.
  const flags = [
    `--kubeconfig=${write('kubeconfig', '')}`,
    `--cache-dir=${join(folder, 'cache')}`,
    `--server=https://127.0.0.1:${port}`,
    `--certificate-authority=${join(folder, 'apiserver.crt')}`,
    `--token=${token}`,
  ];
  const kubectl: Kubectl = (args, input) => run('kubectl', [...flags, ...args], { input });
  await vi.waitFor(() => kubectl(['get', '--raw', '/readyz']), { timeout: 180_000, interval: 1_000 });
  return kubectl;
}
