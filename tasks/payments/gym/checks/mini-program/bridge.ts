// The interfaces between the checks and the mock runtime in Chromium.

export interface ProgramRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  data?: unknown;
}

export interface ProgramResponse {
  /** 0 if there was no response. */
  status: number;
  headers: Record<string, unknown>;
  text: string;
}

export interface DisplayHistory {
  /** Each text that #order-status has had. */
  statuses: string[];
  toastTypes: string[];
  /** The texts of toasts, alerts and errors. */
  messages: string[];
}

/** The functions of the checks that the runtime calls. */
export interface HostApi {
  sendRequest(request: ProgramRequest): Promise<ProgramResponse>;
  /** Resolves with the `resultCode` when the cashier is closed. */
  openCashier(tradeNO: string): Promise<string>;
}

/** The functions of the runtime that the checks call. */
export interface RuntimeApi {
  readText(id: string): string | null;
  /** Returns false unless the page has an enabled element `id` with a handler for `event`. */
  dispatchEvent(id: string, event: 'Tap' | 'Input', value?: string): boolean;
  getHistory(): DisplayHistory;
}

export interface Bundle {
  loadApp(): void;
  pages: { route: string; axml: string; load(): void }[];
}
