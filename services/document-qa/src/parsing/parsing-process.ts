import { serveTask } from '@answergraph/files';
import { readDocument } from './read-document.ts';

serveTask(readDocument);
