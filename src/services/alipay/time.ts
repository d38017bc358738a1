export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// All times in Alipay's protocol are Beijing time, which has no daylight saving.
const BEIJING_OFFSET_MS = 8 * HOUR_MS;

export function formatIsoTime(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

export function formatOptionalIsoTime(epochMs: number | undefined): string | undefined {
  return epochMs === undefined ? undefined : formatIsoTime(epochMs);
}

/** Formats a time as `yyyy-MM-dd` in Beijing. */
export function formatBeijingDate(epochMs: number): string {
  return formatBeijingTime(epochMs).slice(0, 10);
}

/** Formats a time as `yyyy-MM-dd HH:mm:ss` in Beijing. */
export function formatBeijingTime(epochMs: number): string {
  return formatIsoTime(epochMs + BEIJING_OFFSET_MS)
    .slice(0, 19)
    .replace('T', ' ');
}

/** Parses `yyyy-MM-dd HH:mm:ss` in Beijing to epoch milliseconds. Returns undefined if it is invalid. */
export function parseBeijingTime(text: string): number | undefined {
  const epochMs = Date.parse(`${text.replace(' ', 'T')}+08:00`);
  // The round trip rejects dates that Date.parse accepts, such as 30 February.
  return !Number.isNaN(epochMs) && formatBeijingTime(epochMs) === text ? epochMs : undefined;
}

export function getNextBeijingMidnight(epochMs: number): number {
  return (Math.floor((epochMs + BEIJING_OFFSET_MS) / DAY_MS) + 1) * DAY_MS - BEIJING_OFFSET_MS;
}
