export const saving = { submitLabel: 'Save', doneMessage: 'Saved.' };
export const confidenceInput = { name: 'minConfidence', type: 'number', min: 0, max: 1, step: 'any', required: true };
