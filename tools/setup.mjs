// `npm run setup`: installs all that the toolchain and the tests need.
import { installAgents, installForDevelopment } from './install-packages.mjs';
import { installPrograms } from './install-programs.mjs';

installForDevelopment();
// `npm test` with a filter imports this too, and most such runs have no use for the agents.
if (process.argv.length === 2) installAgents();
await installPrograms();
