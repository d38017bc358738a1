import { defineSandboxContractTests } from '../../support/sandbox-contract.ts';

defineSandboxContractTests(['--sandbox', 'host']);
