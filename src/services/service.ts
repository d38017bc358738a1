import type { RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';

/** An external service that a task's application calls, which the harness simulates outside the sandbox. */
export interface Service {
  /** Generates new keys and ids. The agent phase and the grading phase each get a separate account. */
  createAccount(): Promise<ServiceAccount>;
}

/** The keys and ids of one user of a service. */
export interface ServiceAccount {
  /**
   * Starts an instance with empty state. Instances of one account share its keys and ids, and nothing else.
   *
   * @param network How the instance and the application reach each other.
   */
  start(network: ServiceNetwork): ServiceInstance;
}

/** The network path between a service instance and the application's sandbox. */
export interface ServiceNetwork {
  /** The origin at which the application reaches `api`, such as `http://127.0.0.2` or `http://127.0.0.1:20431`. */
  url: string;
  /**
   * Opens a connection to a loopback port in the application's sandbox. The instance has no other egress.
   *
   * @returns A stream that emits an error if the connection fails.
   */
  connect(port: number): Duplex;
}

/** A running service with its own state. */
export interface ServiceInstance {
  /** Serves the API that the application calls. Its input is untrusted. */
  api: RequestListener;
  /** Serves the control API, which checks use, and the agent on its own instance. Its input is also untrusted. */
  controls: RequestListener;
  /** The environment variables with the instance's URL and the application's credentials. */
  env: Record<string, string>;
  /** Returns the state and request history as JSON data for the trial artifacts. It contains no private key. */
  getSnapshot(): unknown;
  /** Cancels all timers and closes all connections. */
  close(): void;
}
