import { computeDigest } from '../../../common/digest.ts';
import type { SweRpgRow } from './dataset.ts';

interface DigestInputs {
  row: SweRpgRow;
  instruction: string;
  protectedGlobs: string[];
  buildScript: string;
}

/**
 * Hashes a frozen serialization of a task. Baselines store the result, so the key names and their order must not change.
 * It is one JSON text, because hashing each test name separately would take longer than the rest of planning.
 */
export function computeSweRpgDigest({ row, instruction, protectedGlobs, buildScript }: DigestInputs): string {
  const serializedRow = {
    instance_id: row.instance_id,
    pl: row.pl,
    base_commit: row.base_commit,
    docker_image: row.docker_image,
    working_dir: row.working_dir,
    issues: instruction,
    patch: row.patch,
    test_patch: row.test_patch,
    rebuild_cmds: row.rebuild_cmds,
    test_cmds: row.test_cmds,
    print_cmds: row.print_cmds,
    log_parser: row.log_parser,
    fail_to_pass: row.fail_to_pass,
    pass_to_pass: row.pass_to_pass,
  };
  const serializedImage = { workspace: row.working_dir, prepare: buildScript };
  return computeDigest(Buffer.from(JSON.stringify([serializedRow, protectedGlobs, serializedImage])));
}
