import { signal } from '@preact/signals';
import { messageOf } from '#host';
import type { Message } from '../i18n/translate.ts';
import { whileBusy } from './activity.ts';

export interface Notice {
  readonly message: Message;
  /** A problem stays until it is dismissed. */
  readonly isProblem: boolean;
}

export const INFORMATION_MILLIS = 9000;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function show(notice: Notice): Notice {
  notices.value = [...notices.peek().filter(({ message }) => message.key !== notice.message.key), notice];
  return notice;
}

export function inform(message: Message): void {
  setTimeout(dismiss, INFORMATION_MILLIS, show({ message, isProblem: false }));
}

export function warn(message: Message): void {
  show({ message, isProblem: true });
}

/** Does something that the user asked for, and tells them if it fails. */
export function attempt(work: () => Promise<unknown>): void {
  whileBusy(work).catch((error: unknown) => warn({ key: 'notice.failed', values: { reason: messageOf(error) } }));
}
