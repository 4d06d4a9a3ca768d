import { z } from 'zod';
import { Fault } from './fault.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Validates the environment variables named by the keys of `shape`. An empty variable counts as unset. */
export function readSettings<Shape extends z.ZodRawShape>(env: Environment, shape: Shape): z.infer<z.ZodObject<Shape>> {
  const result = z
    .object(shape)
    .safeParse(Object.fromEntries(Object.keys(shape).map((name) => [name, env[name] || undefined])));
  if (result.success) return result.data;
  const causes = result.error.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`);
  throw new Fault('INVALID_SETTING', `A setting is not valid. ${causes.join('; ')}`);
}

const commonSettings = {
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected an address like postgres://user:password@host/database')
    .optional(),
  ANSWERGRAPH_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  ANSWERGRAPH_SIGNING_SECRET: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(z.string().min(32, 'expected at least 32 characters')))
    .optional(),
};

export function readCommonSettings(env: Environment): z.infer<z.ZodObject<typeof commonSettings>> {
  return readSettings(env, commonSettings);
}
