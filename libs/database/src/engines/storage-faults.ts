import { Fault } from '@answergraph/service';

/** SQLite's and PostgreSQL's codes for it. */
const diskFull = /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/;
/** A lost or refused connection, a server that is shutting down, or a wait for another writer that led nowhere. */
const passing = /^(08...|57P0.|53300|25P03|40P01|ECONN.*|EPIPE|ETIMEDOUT|SQLITE_BUSY.*)$/;
/** node-postgres gives these no code. */
const lostConnection = /^(Connection terminated|Client has encountered a connection error)/;

export function databaseUnreachable(cause: unknown): Fault {
  return new Fault('SERVICE_UNAVAILABLE', 'The database cannot be reached.', { cause });
}

/** Turns the errors that pass by themselves into Faults that say to try again. */
export function asStorageFault(error: unknown): unknown {
  const { code = '', message = '' } = error as { code?: string; message?: string };
  if (diskFull.test(code)) return new Fault('STORAGE_FULL', "The database's disk is full.", { cause: error });
  return passing.test(code) || lostConnection.test(message) ? databaseUnreachable(error) : error;
}
