// The subset of ATIF v1.8, the Agent Trajectory Interchange Format, that Rubricon writes. ATIF defines the field names.

export interface Trajectory {
  schema_version: 'ATIF-v1.8';
  trajectory_id?: string;
  agent: { name: string; version: string; model_name?: string; tool_definitions?: object[] };
  steps: TrajectoryStep[];
  final_metrics?: {
    total_prompt_tokens?: number;
    total_completion_tokens?: number;
    total_cached_tokens?: number;
    total_cost_usd?: number;
    total_steps: number;
    extra?: ExtraMetrics;
  };
  subagent_trajectories?: Trajectory[];
}

export interface TrajectoryStep {
  step_id: number;
  source: 'system' | 'user' | 'agent';
  message: string;
  timestamp?: string;
  /** Whether the agent put this message in the prompt although the model did not generate it in this trial. */
  is_copied_context?: boolean;
  model_name?: string;
  llm_call_count?: number;
  reasoning_content?: string;
  tool_calls?: { tool_call_id: string; function_name: string; arguments: Record<string, unknown> }[];
  observation?: { results: ObservationResult[] };
  metrics?: StepMetrics;
  extra?: { error: string };
}

export interface ObservationResult {
  source_call_id?: string;
  content?: string;
  subagent_trajectory_ref?: { trajectory_id: string }[];
}

export interface StepMetrics {
  /** Includes `cached_tokens`. */
  prompt_tokens?: number;
  completion_tokens?: number;
  cached_tokens?: number;
  cost_usd?: number;
  extra?: ExtraMetrics;
}

interface ExtraMetrics {
  cache_creation_input_tokens?: number;
  reasoning_tokens?: number;
  uncounted_requests?: number;
}
