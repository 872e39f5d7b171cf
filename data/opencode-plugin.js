// Connects OpenCode to voix. It only carries events to `voix hook`, in Claude Code's shape, and
// answers back: every decision is made there. A hook that throws fails the user's prompt or tool,
// so none may, except to refuse a send. OpenCode calls every export as a plugin.
import { spawn } from "node:child_process";

// Setup replaces this line with the installed command.
const COMMAND = ["voix", "hook", "--harness", "opencode"];
const DEADLINE_MS = 3000;
// The built-in tools that send and write nothing. MCP tools have no prefix to be chosen by.
const SKIPPED_TOOLS = new Set([
  "glob",
  "grep",
  "list",
  "lsp",
  "question",
  "read",
  "skill",
  "task",
  "todowrite",
  "webfetch",
  "websearch",
]);

/**
 * @typedef {{ type: string, text?: string, synthetic?: boolean }} Block
 * @typedef {Block & { id: string, sessionID: string, messageID: string }} Part
 * @typedef {{ providerID: string, modelID: string, variant?: string }} Model
 * @typedef {{ id: string, sessionID: string, role: string, agent: string, model: Model }} Message
 * @typedef {{ info: Message, parts: Part[] }} Entry
 * @typedef {Record<string, unknown>} Fields
 * @typedef {{ tool: string, sessionID: string, callID: string }} Call
 * @typedef {{ output?: string, content?: Block[], isError?: boolean }} Result
 * @typedef {{ type: string, properties: { sessionID?: string } }} HostEvent
 *
 * @typedef {object} Client
 * @property {object} session
 * @property {(request: Fields) => Promise<{ data?: { parentID?: string } }>} session.get
 * @property {(request: Fields) => Promise<unknown>} session.promptAsync
 * @property {{ showToast(request: Fields): Promise<unknown> }} tui
 *
 * @typedef {object} Answer
 * @property {object} [hookSpecificOutput]
 * @property {string} [hookSpecificOutput.additionalContext]
 * @property {string} [hookSpecificOutput.permissionDecision]
 * @property {string} [hookSpecificOutput.permissionDecisionReason]
 * @property {Fields} [hookSpecificOutput.updatedInput]
 * @property {string} [decision]
 * @property {string} [reason]
 * @property {string} [systemMessage]
 *
 * @typedef {object} Session
 * @property {string} id
 * @property {string} [root] The user's session, which is another one for a subagent.
 * @property {boolean} [isNew]
 * @property {Message} [prompt] The latest.
 * @property {{ messageID: string, text: string }} [reply]
 * @property {boolean} [isCompacting]
 * @property {boolean} [isRewriting]
 * @property {{ answer: Promise<Answer>, messageID?: string }} [compaction]
 */

/**
 * What the hook prints for this input. Rejects if it cannot start or misses the deadline.
 * @param {string} input
 * @returns {Promise<string>}
 */
function runHook(input) {
  return new Promise((resolve, reject) => {
    const child = spawn(COMMAND[0], COMMAND.slice(1), { stdio: ["pipe", "pipe", "ignore"] });
    const timer = setTimeout(() => {
      child.kill("SIGKILL");
      reject(new Error(`no answer in ${DEADLINE_MS} ms`));
    }, DEADLINE_MS);
    let output = "";
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("close", () => {
      clearTimeout(timer);
      resolve(output);
    });
    child.stdout.setEncoding("utf8").on("data", (chunk) => (output += chunk));
    // The hook may exit without reading everything, which is no fault.
    child.stdin.on("error", () => {});
    child.stdin.end(input);
  });
}

/**
 * Adds an answer's context to a message, as a part that only the model sees.
 * @param {Part[]} parts
 * @param {Answer} answer
 */
function addNote(parts, answer) {
  const text = answer.hookSpecificOutput?.additionalContext;
  const last = parts.at(-1);
  if (!text || !last) return;
  const { id, sessionID, messageID } = last;
  // Parts are kept in the order of their ids.
  parts.push({ id: `${id}v`, sessionID, messageID, type: "text", text, synthetic: true });
}

/** @param {{ client: Client, directory: string }} host */
export async function Voix({ client, directory }) {
  /** @type {Map<string, Session>} */
  const sessions = new Map();
  /** @type {Promise<unknown>} OpenCode does not wait for its events to be handled. */
  let stopping = Promise.resolve();
  let warned = false;

  /** @type {(id: string) => Session} */
  const sessionOf = (id) => {
    const session = sessions.get(id) ?? { id };
    sessions.set(id, session);
    return session;
  };

  /** @type {(session: Session) => Promise<string>} */
  const rootOf = async (session) => {
    if (!session.root) {
      const { data } = await client.session.get({ path: { id: session.id } });
      session.root = data?.parentID ? await rootOf(sessionOf(data.parentID)) : session.id;
    }
    return session.root;
  };

  /** @type {(message: string, variant: "info" | "warning") => Promise<void>} */
  const show = async (message, variant) => {
    try {
      await client.tui.showToast({ body: { message, variant, duration: 10_000 } });
    } catch {
      // There is nowhere left to report to.
    }
  };

  /** @type {(error: unknown) => Promise<void>} */
  const report = async (error) => {
    if (warned) return;
    warned = true;
    await show(`voix was skipped (${error}). Run \`voix doctor\`.`, "warning");
  };

  /**
   * @template {unknown[]} A
   * @template R
   * @param {(...input: A) => Promise<R>} handler
   * @returns {(...input: A) => Promise<R | void>}
   */
  const guarded =
    (handler) =>
    (...input) =>
      handler(...input).catch(report);

  /** @type {(session: Session, event: string, fields?: Fields) => Promise<Answer>} */
  const carry = async (session, event, fields) => {
    try {
      const root = await rootOf(session);
      const model = session.prompt?.model;
      const payload = {
        hook_event_name: event,
        session_id: root,
        agent_id: root === session.id ? undefined : session.id,
        cwd: directory,
        model: model && `${model.providerID}/${model.modelID}`,
        ...fields,
      };
      const output = await runHook(JSON.stringify(payload));
      /** @type {Answer} */
      const answer = output.trim() ? JSON.parse(output) : {};
      if (answer.systemMessage) await show(answer.systemMessage, "info");
      return answer;
    } catch (error) {
      await report(error);
      return {};
    }
  };

  /** @type {(event: string, call: Call, input: Fields) => Promise<Answer>} */
  const carryTool = async (event, { tool, sessionID, callID }, input) => {
    if (SKIPPED_TOOLS.has(tool)) return {};
    const fields = { tool_name: tool, tool_input: input, tool_use_id: callID };
    return carry(sessionOf(sessionID), event, fields);
  };

  /** @type {(input: unknown, output: { message: Message, parts: Part[] }) => Promise<void>} */
  const onPrompt = async (_, { message, parts }) => {
    // The request for a rewrite comes this way too, as does a background task's report.
    const typed = parts.filter((part) => !part.synthetic);
    if (typed.length === 0) return;
    const session = sessionOf(message.sessionID);
    await Promise.all([stopping, session.compaction?.answer]);
    const isFirst = !session.prompt;
    session.prompt = message;
    session.reply = undefined;
    session.isCompacting = session.isRewriting = false;

    if ((await rootOf(session)) !== session.id) {
      if (isFirst) addNote(parts, await carry(session, "SubagentStart"));
      return;
    }
    if (isFirst) {
      const source = session.isNew ? "startup" : "resume";
      addNote(parts, await carry(session, "SessionStart", { source }));
    }
    const prompt = typed.flatMap(({ type, text }) => (type === "text" ? [text] : [])).join("\n");
    addNote(parts, await carry(session, "UserPromptSubmit", { prompt }));
  };

  /**
   * A compaction in mid-turn is followed by no prompt. Its note joins the next request instead, and
   * is put back in the same place in each later one, since changes made here are not stored.
   * @type {(input: unknown, output: { messages: Entry[] }) => Promise<void>}
   */
  const onRequest = async (_, { messages }) => {
    const latest = messages.findLast(({ info }) => info.role === "user")?.info;
    const compaction = latest && sessions.get(latest.sessionID)?.compaction;
    if (!compaction) return;
    compaction.messageID ??= latest.id;
    const message = messages.find(({ info }) => info.id === compaction.messageID);
    if (message) addNote(message.parts, await compaction.answer);
  };

  /** @type {(call: Call, output: { args: Fields }) => Promise<string | undefined>} */
  const refusalOf = async (call, { args }) => {
    // What the model said before a tool is not its reply.
    sessionOf(call.sessionID).reply = undefined;
    const { hookSpecificOutput: answer = {} } = await carryTool("PreToolUse", call, args);
    if (answer.permissionDecision === "deny") return answer.permissionDecisionReason;
    // OpenCode keeps its own reference to the arguments.
    if (answer.updatedInput) Object.assign(args, answer.updatedInput);
  };

  /** @type {(call: Call & { args: Fields }, result?: Result) => Promise<void>} */
  const onResult = async (call, result) => {
    if (!result || result.isError) return;
    const answer = await carryTool("PostToolUse", call, call.args);
    const text = answer.hookSpecificOutput?.additionalContext;
    if (!text) return;
    if (result.content) result.content.push({ type: "text", text });
    else result.output = `${result.output}\n\n${text}`;
  };

  /**
   * @param {{ sessionID: string, messageID: string }} input
   * @param {{ text: string }} output
   */
  const onText = async ({ sessionID, messageID }, { text }) => {
    const session = sessionOf(sessionID);
    if (session.isCompacting) return;
    const earlier = session.reply?.messageID === messageID ? `${session.reply.text}\n\n` : "";
    session.reply = { messageID, text: earlier + text };
  };

  /** @type {(input: { sessionID: string }) => Promise<void>} */
  const onCompacting = async ({ sessionID }) => {
    sessionOf(sessionID).isCompacting = true;
  };

  /** @type {(session: Session) => Promise<void>} */
  const onIdle = async (session) => {
    const { id, root, prompt, reply, isRewriting = false } = session;
    session.reply = undefined;
    if (!prompt || !reply || root !== id) return;
    const fields = { last_assistant_message: reply.text, stop_hook_active: isRewriting };
    const { decision, reason } = await carry(session, "Stop", fields);
    if (decision !== "block") return;
    session.isRewriting = true;
    // Left out, these would be the defaults: a read-only agent would become one that may write.
    const { agent, model } = prompt;
    const parts = [{ type: "text", text: reason, synthetic: true }];
    const body = { agent, model, variant: model.variant, parts };
    await client.session.promptAsync({ path: { id }, body });
  };

  /** @type {(input: { event: HostEvent }) => Promise<void>} */
  const onEvent = async ({ event: { type, properties } }) => {
    if (!type.startsWith("session.") || !properties.sessionID) return;
    const session = sessionOf(properties.sessionID);
    switch (type) {
      case "session.created":
        session.isNew = true;
        break;
      case "session.compacted":
        session.isCompacting = false;
        session.compaction = { answer: carry(session, "SessionStart", { source: "compact" }) };
        break;
      // Also when the user interrupts, who then wants no further reply.
      case "session.error":
        session.reply = undefined;
        break;
      case "session.idle":
        stopping = Promise.all([stopping, onIdle(session).catch(report)]).then(() => {});
        break;
      case "session.deleted":
        sessions.delete(session.id);
    }
  };

  return {
    "chat.message": guarded(onPrompt),
    "experimental.chat.messages.transform": guarded(onRequest),
    "experimental.session.compacting": guarded(onCompacting),
    "experimental.text.complete": guarded(onText),
    /** @type {(call: Call, output: { args: Fields }) => Promise<void>} */
    "tool.execute.before": async (call, output) => {
      const refusal = await guarded(refusalOf)(call, output);
      if (refusal) throw new Error(refusal);
    },
    "tool.execute.after": guarded(onResult),
    event: guarded(onEvent),
    // `opencode run` exits as soon as its session is idle.
    dispose: () => stopping,
  };
}
