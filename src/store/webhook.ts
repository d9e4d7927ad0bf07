// A loop's webhook. Its URL is a secret, so it lies with the hidden checks, outside the project and its records.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Place } from '../base/locate.js';
import { hiddenFolderOf } from '../base/private-folder.js';

export interface Webhook {
  url: string;
  /** What has been posted, so that a resume posts nothing twice. */
  posted: string[];
  /** The person has been told that the endpoint does not answer. */
  hasFailed?: boolean;
}

const fileOf = (place: Place): string => join(hiddenFolderOf(place), 'webhook.json');

export const webhookOf = (place: Place): Webhook | undefined =>
  existsSync(fileOf(place)) ? JSON.parse(readFileSync(fileOf(place), 'utf8')) : undefined;

export function keepWebhook(place: Place, webhook: Webhook): void {
  mkdirSync(hiddenFolderOf(place), { recursive: true, mode: 0o700 });
  writeFileSync(fileOf(place), '', { flag: 'a', mode: 0o600 });
  writeFileSync(fileOf(place), JSON.stringify(webhook));
}
