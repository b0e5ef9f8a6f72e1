import { type DealRequest, parseDealRequest } from './deal-request';

export type Link = { kind: 'deal'; request: DealRequest } | { kind: 'daily'; date: string | null };

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A lone % is part of the name: "100% luck".
    return text.replaceAll('%20', ' ');
  }
}

function isCalendarDate(year: number, month: number, day: number): boolean {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return day >= 1 && day <= days;
}

/** Reads `#deal=200`, `#deal=any%20words`, `#daily` or `#daily=2026-12-24`. */
export function parseLink(hash: string): Link | null {
  if (hash.startsWith('#deal='))
    return { kind: 'deal', request: parseDealRequest(decode(hash.slice('#deal='.length))) };
  if (hash === '#daily') return { kind: 'daily', date: null };
  const parts = /^#daily=((2\d{3})-(\d\d)-(\d\d))$/.exec(hash);
  return parts && isCalendarDate(+parts[2], +parts[3], +parts[4]) ? { kind: 'daily', date: parts[1] } : null;
}
