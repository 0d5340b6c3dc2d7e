import type { Runner } from '../check/engine/runner.js';
import type { Language } from '../core/assignments/assignment.js';
import type { Host } from './host/host.js';

/** The languages whose runtime comes with the site, so that they run in the page and need nothing installed. */
export const HOSTED_RUNNERS: Partial<Record<Language, (host: Host, isOneUser?: boolean) => Promise<Runner>>> = {
  python: async (host, isOneUser) => (await import('./python/runner.js')).pythonRunner(host, isOneUser),
  cpp: async (host) => (await import('./cpp/runner.js')).cppRunner(host),
};
