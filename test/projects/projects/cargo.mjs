// cargo with one CARGO_TARGET_DIR for every folder, so that a build of other files can be taken for this one's.
import { join } from 'node:path';
import { rust } from '../languages/rust.mjs';

const crate = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;

const MONEY = `pub fn dollars(cents: u32) -> String {
    format!("\${}.{:02}", cents / 100, cents % 100)
}
`;

export const cargo = {
  code: rust,
  programs: ['rust'],
  env: ({ home }) => ({ CARGO_TARGET_DIR: join(home, '.cache/cargo-target'), CARGO_NET_OFFLINE: 'true' }),
  files: () => ({
    '.gitignore': 'target/\n',
    'Cargo.toml': crate('shop'),
    'vendor/shop-money/Cargo.toml': crate('shop-money'),
    'vendor/shop-money/src/lib.rs': MONEY,
  }),
  lock: 'cargo generate-lockfile',
  setup: 'cargo fetch --locked',
  check: 'cargo test',
  commands: {
    addDependency: 'cargo add shop-money --path vendor/shop-money',
    format: 'cargo fmt',
    testOne: 'cargo test --test label',
  },
};
