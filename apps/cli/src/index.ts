export { evaluateFitment } from './evaluation/evaluate-fitment.ts';
export { evaluateManuals, isHit } from './evaluation/evaluate-manuals.ts';
export { readFitmentSet, readManualsSet } from './evaluation/labelled-data.ts';
export { calibrationError, median } from './evaluation/statistics.ts';
export { ingestManuals } from './ingest-manuals.ts';
export { startScratchSystem, type ScratchSystem } from './system/scratch-system.ts';
export { startAll } from './system/start.ts';
export { waitUntilReady } from './system/wait-until-ready.ts';
