export const vaultCalls = {};
