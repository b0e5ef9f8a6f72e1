import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { buildExtension } from './build-extension';
import { exitOnFailure } from './exit-on-failure';
import { ROOT, ZIPS } from './paths';
import { writePackages } from './release/packages';

await exitOnFailure(async () => {
  buildExtension();
  await writePackages();
  for (const path of Object.values(ZIPS)) {
    console.log(`${relative(ROOT, path)}: ${statSync(path).size.toLocaleString('en')} bytes`);
  }
});
