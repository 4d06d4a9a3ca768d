import { detectors } from './detectors.ts';

const cueReach = 48;

/**
 * Replaces what could identify a person by a label such as [phone] or [email]. Years, engines and part numbers stay:
 * a number whose shape could be either is masked only after a word such as "WhatsApp" or "placa".
 */
export function maskPersonalDetails(text: string): string {
  return detectors.reduce(
    (masked, { label, pattern, accepts }) =>
      masked.replace(pattern, (match, start: number) =>
        !accepts || accepts(match, masked.slice(Math.max(0, start - cueReach), start)) ? `[${label}]` : match,
      ),
    text,
  );
}
