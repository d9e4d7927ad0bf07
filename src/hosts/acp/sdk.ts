// The protocol's SDK is an ES module that takes long to load, so only `loadSdk` may import more than its types.
// Token usage is not yet part of the stable protocol.
export type * from '@agentclientprotocol/sdk/unstable' with { 'resolution-mode': 'import' };

export const loadSdk = () => import('@agentclientprotocol/sdk/unstable');
