// Connects Oh-My-Pi to voix. It only carries events to `voix hook` and answers back: every
// decision is made there. A handler that throws or stalls blocks the user's tool, so none may.
import { spawn } from "node:child_process";

// Setup replaces this line with the installed command.
const COMMAND = ["voix", "hook", "--harness", "omp"];
const DEADLINE_MS = 3000;
// The other fields of an event, such as images and the system prompt, are large and of no use.
const FIELDS = ["prompt", "reason", "fromExtension", "toolName", "toolCallId", "input"];
const WRITING_TOOLS = ["bash", "write", "edit"];

/**
 * @typedef {{ type: string, text?: string }} Block
 * @typedef {{ customType: string, content: string, display: boolean }} Note
 *
 * @typedef {object} KnownFields
 * @property {string} type
 * @property {string} [toolName]
 * @property {{ path?: unknown }} [input]
 * @property {Block[]} [content]
 * @property {boolean} [isError]
 * @property {{ content?: Block[] }} [last_assistant_message]
 *
 * @typedef {KnownFields & Record<string, unknown>} HostEvent
 *
 * @typedef {object} Ui
 * @property {(message: string, level: "warning") => void} notify
 * @property {(title: string, message: string) => Promise<boolean>} confirm
 *
 * @typedef {object} Context
 * @property {string} cwd
 * @property {{ getSessionId(): string }} sessionManager
 * @property {{ provider: string, id: string }} [model]
 * @property {boolean} [hasUI]
 * @property {Ui} ui
 *
 * @typedef {object} Answer
 * @property {Note} [message]
 * @property {boolean} [block]
 * @property {string} [reason]
 * @property {Record<string, unknown>} [input]
 * @property {string} [ask]
 * @property {boolean} [continue]
 * @property {string} [additionalContext]
 * @property {string} [systemMessage]
 *
 * @typedef {Answer | { content: Block[] } | void} Outcome
 * @typedef {(event: HostEvent, context: Context) => Promise<Outcome>} Handler
 *
 * @typedef {object} Host
 * @property {(name: string, handler: Handler) => void} on
 * @property {(note: Note) => void} sendMessage
 */

// A subagent has no interface, so its lines go to its parent's. Each may load this file afresh.
const LATEST_UI = Symbol.for("voix.ui");
const shared = /** @type {{ [LATEST_UI]?: Ui }} */ (globalThis);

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
 * @param {Context} context
 * @param {string} message
 */
function warn(context, message) {
  try {
    const ui = context.hasUI ? context.ui : shared[LATEST_UI];
    if (ui) ui.notify(message, "warning");
    else console.error(message);
  } catch {
    // There is nowhere left to report to.
  }
}

/**
 * @param {HostEvent} event
 * @param {Context} context
 * @param {Record<string, unknown>} [more] Fields that only this kind of event has.
 * @returns {Promise<Answer>}
 */
async function carry(event, context, more) {
  const payload = {
    hook_event_name: event.type,
    session_id: context.sessionManager.getSessionId(),
    cwd: context.cwd,
    model: context.model && `${context.model.provider}/${context.model.id}`,
    type: event.type,
    ...Object.fromEntries(FIELDS.map((field) => [field, event[field]])),
    ...more,
  };
  const output = await runHook(JSON.stringify(payload));
  /** @type {Answer} */
  const answer = output.trim() ? JSON.parse(output) : {};
  if (answer.systemMessage) warn(context, answer.systemMessage);
  return answer;
}

/**
 * A `write` to an xd:// device fires again under the real tool's name, and is carried then.
 * @param {HostEvent} event
 */
function mayWriteFile({ toolName = "", input }) {
  if (toolName === "write" && String(input?.path).startsWith("xd://")) return false;
  return WRITING_TOOLS.includes(toolName);
}

/** @param {Host} pi */
export default function voix(pi) {
  let warned = false;

  /** @type {(name: string, handler: Handler) => void} */
  const on = (name, handler) =>
    pi.on(name, async (event, context) => {
      try {
        if (context.hasUI) shared[LATEST_UI] = context.ui;
        return await handler(event, context);
      } catch (error) {
        if (!warned) warn(context, `voix was skipped (${error}). Run \`voix doctor\`.`);
        warned = true;
      }
    });

  for (const name of ["session_start", "session_switch", "session_compact", "session_tree"]) {
    on(name, async (event, context) => {
      const { message } = await carry(event, context);
      if (message) pi.sendMessage(message);
    });
  }

  on("before_agent_start", async (event, context) => {
    const { message } = await carry(event, context);
    if (message) return { message };
  });

  on("tool_call", async (event, context) => {
    const maySend = event.toolName === "github" || event.toolName?.startsWith("mcp__");
    if (!maySend && !mayWriteFile(event)) return;
    const more = context.hasUI ? { can_ask: true } : {};
    const { block, reason, ask, input } = await carry(event, context, more);
    if (block) return { block, reason };
    // The host stops its own clock while a dialog is open.
    if (ask && !(await context.ui.confirm("voix", ask).catch(() => false))) {
      return { block: true, reason: `The user was asked, and declined.\n${ask}` };
    }
    if (input) return { input };
  });

  on("tool_result", async (event, context) => {
    if (event.isError) return;
    if (!event.toolName?.startsWith("mcp__voix_") && !mayWriteFile(event)) return;
    const { message } = await carry(event, context);
    if (!message) return;
    return { content: [...(event.content ?? []), { type: "text", text: message.content }] };
  });

  on("session_stop", async (event, context) => {
    const blocks = event.last_assistant_message?.content ?? [];
    const texts = blocks.filter(({ type }) => type === "text").map(({ text }) => text);
    const answer = await carry(event, context, {
      last_assistant_message: texts.join("\n\n"),
      stop_hook_active: event.stop_hook_active,
    });
    if (answer.continue) return { continue: true, additionalContext: answer.additionalContext };
  });
}
