import { InputError } from '../common/errors.ts';

/** The arm's tool failed in its setup or in an MCP handshake. If that happens on every attempt, the trial is graded and scores 0. */
export class ToolSetupError extends Error {}

/** An agent CLI ended before its first model request. If that happens on every attempt, the configuration is wrong. */
export class AgentStartError extends InputError {}
