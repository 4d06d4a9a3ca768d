import type { Graph } from '../graph.ts';
import { readPairs, writeLessons } from '../learning/learn.ts';
import { checkPair, type CheckedPair } from '../learning/pair.ts';
import { readSku } from './cells.ts';
import { DateColumn } from './dates.ts';
import type { ImportRun } from './import-job.ts';
import type { RecordImport } from './import-records.ts';
import { productColumns } from './product-columns.ts';
import { Rejection } from './rejection.ts';

/** In a table of questions, these are more likely the shopper's. */
const notOfProduct = new Set(['name', 'nome', 'nombre']);

const names = {
  SKU: productColumns.SKU,
  TITLE: productColumns.TITLE.filter((name) => !notOfProduct.has(name)),
  QUESTION: [
    'question',
    'pergunta',
    'pregunta',
    'question text',
    'texto pergunta',
    'texto pregunta',
    'customer question',
    'pergunta cliente',
    'pregunta cliente',
    'questions',
    'perguntas',
    'preguntas',
    'dúvida',
    'consulta',
    'text',
  ],
  ANSWER: [
    'answer',
    'resposta',
    'respuesta',
    'answer text',
    'texto resposta',
    'texto respuesta',
    'seller answer',
    'resposta vendedor',
    'respuesta vendedor',
    'answers',
    'respostas',
    'respuestas',
    'reply',
    'response',
  ],
  PAIR_ID: ['pair id', 'question id', 'id pergunta', 'id pregunta', 'external id', 'id'],
  ANSWERED_AT: [
    'answered at',
    'answer date',
    'date answered',
    'answer date created',
    'data resposta',
    'respondida em',
    'respondido em',
    'fecha respuesta',
    'date',
    'data',
    'fecha',
    'data hora',
    'fecha hora',
    'created at',
    'date created',
    'timestamp',
    'data pergunta',
    'fecha pregunta',
  ],
};

export function pairImport(graph: Graph, { caller, signal }: ImportRun): RecordImport<CheckedPair> {
  const dates = new DateColumn();
  return {
    layout: { names, required: [['SKU'], ['QUESTION'], ['ANSWER']] },
    survey: ({ cells }) => dates.survey(cells.ANSWERED_AT ?? ''),
    read({ cells: { SKU, TITLE: title, QUESTION: question = '', ANSWER: answer, PAIR_ID: id, ANSWERED_AT } }) {
      const sku = readSku(SKU);
      const answeredAt = ANSWERED_AT && dates.read(ANSWERED_AT);
      if (sku instanceof Rejection) return sku;
      if (!answer) return new Rejection('The row has no answer.');
      if (answeredAt instanceof Rejection) return answeredAt;
      return checkPair({ id, product: { sku, title }, question, answer, answeredAt }, []);
    },
    async prepare(pairs) {
      const lessons = await readPairs(graph, caller, pairs, signal);
      return {
        claims: lessons.map(({ claims }) => claims),
        write: (trx) => writeLessons(trx, caller.storeId, lessons),
      };
    },
  };
}
