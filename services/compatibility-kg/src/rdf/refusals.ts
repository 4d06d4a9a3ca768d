import { Fault } from '@answergraph/service/fault';

export function updatesRefused(): Fault {
  return new Fault('INVALID_INPUT', 'Updates, LOAD among them, are refused: facts are changed through GraphQL.');
}
