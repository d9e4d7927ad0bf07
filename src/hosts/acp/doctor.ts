// Starts the agent and opens a session, which shows its version and its login without a call to the model.
import type { Diagnosis } from '../../base/install.js';
import { isOlder } from '../../base/version.js';
import type { ChildRequest } from './child.js';
import { commandFor } from './command.js';
import { failureOfError } from './failures.js';
import { Limits } from './limits.js';
import { AgentProcess } from './process.js';
import type { Profile } from './profile.js';
import { profileOf } from './profiles.js';
import type * as Acp from './sdk.js';
import { Sessions } from './sessions.js';
import { CANCELLED } from './turn.js';

const TIMEOUT_MS = 60_000;

export async function examine({ agent, folder }: ChildRequest, signal: AbortSignal): Promise<Diagnosis[]> {
  const profile = profileOf(agent.host);
  const { label } = profile.program;
  const diagnoses: Diagnosis[] = [];
  const handlers = { onUpdate() {}, onPermission: async () => CANCELLED };
  const process = await AgentProcess.start(profile.program, commandFor(profile, agent, folder), handlers);
  const sessions = new Sessions(process, profile, agent, folder);
  const limits = new Limits(label, { timeout: TIMEOUT_MS, signal });

  async function openSession() {
    try {
      diagnoses.push(diagnoseVersion(profile, await sessions.greet()));
      await sessions.open(undefined);
      return undefined;
    } catch (error) {
      return process.isConnected ? failureOfError(error, profile) : process.close();
    }
  }

  const failure = await Promise.race([openSession(), limits.reached]);
  limits.clear();
  await process.close();
  const login = `${label} opens a session and asks for no login. Only a request shows whether its key is valid`;
  return [...diagnoses, { ok: !failure, text: failure?.detail ?? login }];
}

function diagnoseVersion({ program, version: tested }: Profile, { agentInfo }: Acp.InitializeResponse): Diagnosis {
  const version = agentInfo?.version;
  if (tested && isOlder(version, tested)) {
    return { ok: false, text: `${program.label} ${version} is older than ${tested}. Run: ${program.install}` };
  }
  return { ok: true, text: `${program.label} ${version ?? 'of an unknown version'} speaks ACP` };
}
