// These come first, so that a view's own rules win over them.
import './ui/base.css';
import './ui/layout.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from './app/offline.js';
import { start } from './app/start.js';
import { App } from './app/App.js';
import { IS_EMBEDDED } from './page/embed.js';

void start().then(() => (import.meta.env.PROD && !IS_EMBEDDED ? keepForOffline() : undefined));
createRoot(document.getElementById('root')!).render(<App />);
