// `npm run demo`
import { installForDemo } from '../tools/install-packages.mjs';

installForDemo();
// Imported only now, because it needs what was just installed.
await import('./loop.mjs');
