import { answerRequest } from '../actions/answer.js';
import { Refusal } from '../base/errors.js';
import { unquote } from '../base/words.js';
import { verdictOf } from '../guard/proof-words.js';
import { spell } from '../loop/caller.js';
import { belongsTo, titleOf } from '../loop/loop.js';
import { requestsOf } from '../loop/questions.js';
import { openLoops } from '../store/catalogue.js';
import { stack } from '../ui/words.js';
import type { Call, Command, Outcome } from './command.js';
import { resumeLoop } from './start.js';
import { addressOf } from './task-flag.js';

const atTerminal = (verb: 'approve' | 'reject', summary: string): Command => ({
  verb,
  summary,
  loop: true,
  takes: '[note...]',
  options: ['task'],
  verbatim: true,
  run: (call) => answer(call, verb),
});

export const commands: Command[] = [
  {
    slash: 'approve-action',
    summary: "Answer the agent's request",
    takes: '[approve|reject] [note]',
    options: [],
    verbatim: true,
    run: answerTyped,
  },
  atTerminal('approve', "Approve the agent's request, or clear the findings of a loop that has stopped"),
  atTerminal('reject', "Reject the agent's request, or send back a task for its findings"),
];

/** In a conversation the answer also resumes the loop. A terminal only records it. */
async function answer(call: Call, verb: 'approve' | 'reject'): Promise<Outcome> {
  const address = addressOf(call);
  const { loop, text, clearsFindings } = await answerRequest(call, verb, address.text, address.task);
  const { caller } = call;
  if (clearsFindings) return { text: stack(text, verdictOf(loop)) };
  if (loop.status === 'running') return { text };
  if (!caller.driver)
    return {
      text: `${text}\nContinue with ${spell('terminal', 'resume', loop)}, or ${spell('/', 'resume')} in a conversation.`,
    };
  try {
    return { ...(await resumeLoop({ ...call, wanted: loop.id })), text };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Your answer is recorded. ${error.message}`) : error;
  }
}

/** Reads `approve|reject [LOOP] [NOTE]`. With too little to go on, it shows the requests. */
function answerTyped(call: Call): Promise<Outcome> | Outcome {
  const { syntax, folder, session } = call.caller;
  const asking = openLoops(folder).filter((loop) => requestsOf(loop).length > 0);

  const [, verb, rest = ''] = /^(approve|reject)\b[\s:,.]*(.*)$/is.exec(call.text) ?? [];
  if (verb && asking.length === 0 && addressOf({ given: {}, text: rest }).task) {
    return answer({ ...call, text: rest }, verb.toLowerCase() as 'approve' | 'reject');
  }
  if (asking.length === 0) throw new Refusal('No loop here is waiting for an approval.');
  const named = asking.find(({ id }) => rest.split(/\s/)[0] === id);
  const own = asking.find((each) => belongsTo(each, session));
  const only = asking.length === 1 ? asking[0] : undefined;
  const loop = named ?? own ?? only;
  if (verb && loop) {
    const note = unquote(named ? rest.slice(named.id.length).trim() : rest);
    return answer({ ...call, wanted: loop.id, text: note }, verb.toLowerCase() as 'approve' | 'reject');
  }
  const requests = asking.flatMap((each) =>
    requestsOf(each).map(({ text }) => `Loop ${titleOf(each)} asks for approval of: ${text}`),
  );
  const after = loop ? 'any note' : "the loop's id and any note";
  const how = `Answer with ${spell(syntax, 'approve')} or ${spell(syntax, 'reject')}, then ${after}.`;
  return { text: [...requests, how].join('\n') };
}
