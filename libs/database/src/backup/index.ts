export { restoreBackup, type RestoreTarget } from './restore-backup.ts';
export { writeBackup } from './write-backup.ts';
