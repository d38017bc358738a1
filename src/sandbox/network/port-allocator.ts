// Every sandbox draws its ports from one sequence, so that a port of one sandbox can be forwarded to the same number in
// another, and host sandboxes do not collide.
import { randomInt } from 'node:crypto';

/** The range lies below the system's ephemeral ports, so no outgoing connection takes a free port before it is used. */
const FIRST_PORT = 11000;
/** A prime, so that any stride visits every port before it repeats one. */
const PORT_COUNT = 20011;
const MAX_ATTEMPTS = 100;

const stride = randomInt(1, PORT_COUNT);
let offset = randomInt(PORT_COUNT);

/** Returns the next port of the sequence for which `tryPort` succeeds, or undefined after `MAX_ATTEMPTS` failures. */
export async function findPort(tryPort: (port: number) => Promise<boolean>): Promise<number | undefined> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    offset = (offset + stride) % PORT_COUNT;
    const port = FIRST_PORT + offset;
    if (await tryPort(port)) return port;
  }
  return undefined;
}
