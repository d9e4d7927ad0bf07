// `npm run setup`: installs all that the toolchain and the tests need.
import { installForDevelopment } from './install-packages.mjs';
import { installPrograms } from './install-programs.mjs';

installForDevelopment();
await installPrograms();
