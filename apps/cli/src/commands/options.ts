import { InvalidArgumentError, Option } from 'commander';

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
