// Writes the JSON Schemas to schemas/ and formats them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { JSON_SCHEMAS } from './json-schemas.ts';

mkdirSync('schemas', { recursive: true });
for (const [name, schema] of Object.entries(JSON_SCHEMAS)) {
  writeFileSync(`schemas/${name}.schema.json`, JSON.stringify(schema));
}
execFileSync('node_modules/.bin/biome', ['format', '--write', 'schemas'], { stdio: 'inherit' });
