export type Role = 'renter' | 'desk';

export interface Account {
  /** The login. */
  _id: string;
  role: Role;
  salt: string;
  passwordHash: string;
}

export interface Caller {
  login: string;
  role: Role;
}

export interface Session extends Caller {
  /** The hash of the token. */
  _id: string;
}
