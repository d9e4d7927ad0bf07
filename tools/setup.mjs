// `npm run setup`: installs all that the toolchain and the three test suites need.
import { installAgents, installForDevelopment, installProjectTools } from './install-packages.mjs';
import { installPrograms } from './install-programs.mjs';

installForDevelopment();
installAgents();
installProjectTools();
await installPrograms();
