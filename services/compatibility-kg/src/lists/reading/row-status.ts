import { quote, Rejection } from '../../imports/rejection.ts';
import * as phrases from './phrases.ts';

const live =
  /^(?:is |esta )?(?:active|ac?tiv[oa]|enabled|habilitad[oa]|valid[oa]?|vigente|approved|apro[vb]ad[oa]|publi(?:shed|cad[oa])|live|include|incluir)\W*$/;
const withdrawn =
  /^(?:is |to |para )?(?:del(?:eted?|etar)?|remov(?:ed?|er|id[oa])|exclu(?:ir|id[oa]|ded?|sao)|elimina(?:r|d[oa])|borra(?:r|d[oa])|apaga(?:r|d[oa])|baja|cancel(?:l?ed|ar|ad[oa])?|withdrawn|void|inac?tiv(?:e|[oa]r?)|disabled?|des(?:ac?tiv|h?abilit)(?:ar|ad[oa])|invalid[oa]?|rejected|re(?:jeit|prov|chaz)ad[oa]|wrong|incorrect[oa]?|errad[oa]|ignor(?:e|ar))(?: (?:row|linha|fila))?\W*$/;
/** Not that of the stock or the photograph. */
const status =
  /^\W*(?:(?:row|record|fitment|application|item|product|listing|tipo(?: de)?) ?)?(?:action|acao|accion|operation|operacao|operacion|change|status|state|situacao|situacion|estado|estatus)(?: ?(?:type|code|(?:d\w+ )?(?:la )?(?:registro|linha|fila|aplicac\w+|item|produc?to)))? ?(?:\(.*\))?\W*$/;
const unsettled =
  /^(?:d|draft|rascunho|borrador|pending|pend[ie]+nte|(?:in|under) review|e[mn] (?:analise|revisao|revision))$/;

/** Whether a column tells if its rows hold: "Action", "Ativo", "Deleted". */
export function isStatus(columnName: string): boolean {
  const name = phrases.fold(columnName).replaceAll('_', ' ');
  return [live, withdrawn, status].some((sign) => sign.test(name));
}

/** A row that its seller has taken back is no yes, and no no either. A part that is merely sold out still fits. */
export function withdrawalIn(columnName: string, cell: string): Rejection | undefined {
  const [name, value] = [phrases.fold(columnName).replaceAll('_', ' '), phrases.fold(cell)];
  const isWithdrawn = withdrawn.test(name)
    ? phrases.saysYes.test(value) || phrases.tick.test(value) || withdrawn.test(value)
    : withdrawn.test(value) || unsettled.test(value) || phrases.saysNo.test(value);
  return isWithdrawn ? new Rejection(`${quote(`${columnName}: ${cell}`)} says that the row does not hold.`) : undefined;
}
