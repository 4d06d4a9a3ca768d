import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFaultCode } from '@answergraph/service';
import { parse } from 'yaml';
import { repository } from './tools.ts';

const read = (name: string) => parse(readFileSync(join(repository, 'k8s/components/monitoring', name), 'utf8'));

/** As a rule file of Prometheus. */
export const alertRules = read('alerts.yaml').spec;

export const alertQueries: string[] = alertRules.groups.flatMap(({ rules }: any) => rules.map(({ expr }: any) => expr));

export const dashboardQueries: string[] = read('dashboard.json').panels.flatMap(({ targets }: any) =>
  targets.map(({ expr }: any) => expr.replaceAll('$__rate_interval', '5m')),
);

const addedByPrometheus = ['app', 'job', 'namespace', 'pod'];

/** The metrics, labels and label values that a query uses, and that none of the scraped samples has. */
export function termsMissing(query: string, samples: readonly string[]): string[] {
  const groupedBy = [...query.matchAll(/\bby \(([^)]*)\)/g)].flatMap(([, labels = '']) => labels.split(', '));
  // A name with an underscore that is not called. That leaves out `up`, which is Prometheus's own.
  const selectors = query.matchAll(/\b([a-z][a-z0-9]*_\w+)\b(?![("])(?:\{([^}]*)\})?/g);
  return [...selectors].flatMap(([, metric = '', matchers = '']) => {
    const exposed = samples.filter((sample) => sample.split(/[{ ]/)[0] === metric).join('\n');
    if (!exposed) return [metric];
    const matched = [...matchers.matchAll(/(\w+)(?:=~|!=|=)"([^"]*)"/g)].flatMap(([, label, values = '']) =>
      // A healthy system has no sample of most faults.
      values.split('|').map((value) => `${label}="${isFaultCode(value) ? '' : `${value}"`}`),
    );
    return [...groupedBy.map((label) => `${label}="`), ...matched]
      .filter((term) => !addedByPrometheus.includes(term.split('=')[0]!) && !exposed.includes(term))
      .map((term) => `${metric}{${term}`);
  });
}
