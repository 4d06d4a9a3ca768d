import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Fault } from './fault.ts';
import { readSettings, type Environment } from './settings.ts';

/** One certificate serves all services, so it is checked against one name, whatever address was dialled. */
export interface Tls {
  readonly cert: Buffer;
  readonly key: Buffer;
  readonly ca: Buffer;
  readonly servername: string;
}

const pemFile = z.string().transform((path, check) => {
  try {
    return readFileSync(path);
  } catch (error) {
    check.addIssue((error as Error).message);
    return z.NEVER;
  }
});

export function readTls(env: Environment): Tls | undefined {
  const settings = readSettings(env, {
    ANSWERGRAPH_TLS_CERT_FILE: pemFile.optional(),
    ANSWERGRAPH_TLS_KEY_FILE: pemFile.optional(),
    ANSWERGRAPH_TLS_CA_FILE: pemFile.optional(),
    ANSWERGRAPH_TLS_SERVER_NAME: z.string().default('answergraph.internal'),
  });
  const { ANSWERGRAPH_TLS_CERT_FILE: cert, ANSWERGRAPH_TLS_KEY_FILE: key, ANSWERGRAPH_TLS_CA_FILE: ca } = settings;
  if (cert && key && ca) return { cert, key, ca, servername: settings.ANSWERGRAPH_TLS_SERVER_NAME };
  if (!(cert ?? key ?? ca)) return undefined;
  throw new Fault(
    'INVALID_SETTING',
    'TLS needs all of ANSWERGRAPH_TLS_CERT_FILE, ANSWERGRAPH_TLS_KEY_FILE and ANSWERGRAPH_TLS_CA_FILE.',
  );
}
