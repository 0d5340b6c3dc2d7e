import { startRouter } from '../address/router.js';
import { provideServices } from '../page/hand-offs.js';
import { isWorkAtRisk } from '../storage/safety.js';
import { deleteLongRemoved, documents } from '../workspace/documents.js';
import { startFeature } from './features.js';

export async function start(): Promise<void> {
  provideServices(startFeature);
  addEventListener('beforeunload', (event) => isWorkAtRisk() && event.preventDefault());
  await Promise.all([documents.start(), startFeature('flood')]);
  await startRouter();
  void deleteLongRemoved();
}
