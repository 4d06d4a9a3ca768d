import type { Command } from 'commander';
import { diagnose } from '../diagnose.ts';
import { exitCodes, print, type OutputOptions } from '../output.ts';
import type { StoreOptions } from '../system/open-store.ts';
import { storeCommand } from './options.ts';

export function doctorCommand(): Command {
  return storeCommand(
    'doctor',
    'check this machine, its settings and models, or a running gateway and its services',
    'answergraph doctor',
    'answergraph doctor --url https://answers.shop.example --key KEY',
  ).action(async (options: StoreOptions & OutputOptions) => {
    const findings = await Array.fromAsync(diagnose(options));
    const lines = findings.map(
      ({ ok, subject, detail }) => `${ok ? 'ok    ' : 'FAILED'} ${subject.padEnd(18)}${detail}`,
    );
    print(options, findings, lines);
    if (findings.some(({ ok }) => !ok)) process.exitCode = exitCodes.failed;
  });
}
