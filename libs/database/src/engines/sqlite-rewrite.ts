// A worker thread, since SQLite's calls block and a large file takes seconds.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const database = new Sqlite(workerData as string, { fileMustExist: true, timeout: 100 });

/** False while another process, such as a backup, is reading what the log holds. */
function emptyLog(): boolean {
  return database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
}

const readMark = (): unknown => database.pragma('user_version', { simple: true });

/** Another process on the same file may have erased more meanwhile. */
const clearMark = database.transaction((mark: unknown) => {
  if (readMark() === mark) database.pragma('user_version = 0');
});

/** False if the log could not be emptied afterwards. */
function rewrite(): boolean {
  parentPort?.postMessage('begun');
  // The service's own reads go on meanwhile, and one that began before the rewrite ended is worth waiting for.
  database.pragma('busy_timeout = 5000');
  try {
    database.exec('vacuum');
  } catch (error) {
    // What it wrote before the disk was full would keep the disk full.
    emptyLog();
    throw error;
  }
  return emptyLog();
}

try {
  const mark = readMark();
  if (emptyLog() && rewrite()) clearMark.immediate(mark);
} catch (error) {
  // Only a plain Error keeps its message on the way to the other thread.
  throw new Error(String(error));
} finally {
  database.close();
}
