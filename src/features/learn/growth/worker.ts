import { serveFromWorker } from '../../../page/worker-host.js';
import { countWork } from './count-work.js';

serveFromWorker({ countWork });
