import { mergeRules } from '../layout/grids.ts';
import { boxAround, middleX, middleY, type Box } from '../layout/page.ts';
import {
  compose,
  floatAt,
  memory,
  pdfium,
  scratch,
  scratchMatrix,
  transform,
  transformBox,
  type Matrix,
} from './pdfium.ts';

export interface Graphics {
  readonly rules: readonly Box[];
  /** In square points. */
  readonly imageArea: number;
  /** Many, on a page whose text was turned into outlines. */
  readonly segmentCount: number;
}

const objectType = { path: 2, image: 3, form: 5 };
const segmentType = { line: 0, move: 2 };
const maxThickness = 3;
/** Past this many segments a page is a drawing, and is no longer searched for tables. */
const maxSegments = 30_000;

export function readGraphics(page: number, view: Matrix): Graphics {
  const rules: Box[] = [];
  let [imageArea, segmentCount] = [0, 0];
  const visit = (object: number, outer: Matrix) => {
    const type = pdfium.FPDFPageObj_GetType(object);
    if (type < objectType.path || !pdfium.FPDFPageObj_GetMatrix(object, scratch)) return;
    const matrix = compose(scratchMatrix(), outer);
    if (type === objectType.form) {
      for (let index = 0, count = pdfium.FPDFFormObj_CountObjects(object); index < count; index++)
        visit(pdfium.FPDFFormObj_GetObject(object, index), matrix);
    } else if (type === objectType.image) {
      const { left, right, top, bottom } = transformBox(matrix, 0, 0, 1, 1);
      imageArea += (right - left) * (bottom - top);
    } else if (type === objectType.path) {
      segmentCount += pdfium.FPDFPath_CountSegments(object);
      if (segmentCount <= maxSegments) rules.push(...pathRules(object, matrix));
    }
  };
  for (let index = 0, count = pdfium.FPDFPage_CountObjects(page); index < count; index++)
    visit(pdfium.FPDFPage_GetObject(page, index), view);
  return { rules: mergeRules(rules), imageArea, segmentCount };
}

/** A rule is a straight stroke or a thin filled shape. The edges of shading are not rules. */
function pathRules(path: number, matrix: Matrix): Box[] {
  pdfium.FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  const isStroked = memory.HEAP32[scratch / 4 + 1] !== 0;
  const shapes: Box[] = [];
  let last: Box | undefined;
  for (let index = 0, count = pdfium.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = pdfium.FPDFPath_GetPathSegment(path, index);
    const type = pdfium.FPDFPathSegment_GetType(segment);
    pdfium.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const [x, y] = transform(matrix, floatAt(0), floatAt(1));
    const point = { left: x, right: x, top: y, bottom: y };
    if (!isStroked) shapes.push(boxAround([point, (type !== segmentType.move && shapes.pop()) || point]));
    else if (last && type === segmentType.line) shapes.push(boxAround([last, point]));
    last = point;
  }
  return shapes.flatMap((box) => {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    if (Math.min(width, height) > maxThickness || Math.max(width, height) <= maxThickness) return [];
    return width > height
      ? { ...box, top: middleY(box), bottom: middleY(box) }
      : { ...box, left: middleX(box), right: middleX(box) };
  });
}
