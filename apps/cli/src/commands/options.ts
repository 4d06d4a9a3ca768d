import { Command, InvalidArgumentError, Option } from 'commander';

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder for databases and the signing secret')
    .env('ANSWERGRAPH_DATA')
    .default('.answergraph');
}

export function hostOption(): Option {
  return new Option('--host <address>', 'the address to listen on').env('ANSWERGRAPH_HOST').default('127.0.0.1');
}

export function portOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
    throw new InvalidArgumentError('Expected a port from 0 to 65535.');
  });
}

export const defaultPort = 4000;

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Collects repeated NAME=VALUE options. */
export function pairs(text: string, earlier: readonly [string, string][] = []): [string, string][] {
  const at = text.lastIndexOf('=');
  if (at < 1) throw new InvalidArgumentError('Expected NAME=VALUE.');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

/** A command with `--json` and examples in its help. */
export function command(name: string, description: string, ...examples: string[]): Command {
  return new Command(name)
    .description(description)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', `\nExample:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

/** A command that works on one store, in a data folder or behind a URL. */
export function storeCommand(name: string, description: string, ...examples: string[]): Command {
  return command(name, description, ...examples)
    .addOption(dataOption())
    .addOption(
      new Option('--store <name>', 'which store of the data folder, if it has several').env('ANSWERGRAPH_STORE'),
    )
    .addOption(new Option('--url <url>', 'a running gateway, in place of a data folder').env('ANSWERGRAPH_URL'))
    .addOption(new Option('--key <key>', 'with --url, the key to act with').env('ANSWERGRAPH_KEY'))
    .hook('preAction', chooseStore);
}

/** What is typed goes before the environment, so that `--data ./trial` never writes to the gateway of ANSWERGRAPH_URL. */
function chooseStore(called: Command): void {
  const isTyped = (option: string): boolean => called.getOptionValueSource(option) === 'cli';
  if (isTyped('data') || isTyped('store')) {
    if (isTyped('url')) called.error('error: --data and --store do not go with --url, where the key names the store');
    called.setOptionValue('url', undefined);
  }
  if (isTyped('key') && called.getOptionValue('url') === undefined) called.error('error: --key needs --url');
}
