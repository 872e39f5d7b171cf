// Connects Oh-My-Pi to voix. It only carries events to `voix hook` and answers back: every
// decision is made there. A handler that throws or stalls blocks the user's tool, so none may.
import { spawn } from "node:child_process";

// Setup replaces this line with the installed command.
const COMMAND = ["voix", "hook", "--harness", "omp"];
const DEADLINE_MS = 3000;
// The other fields of an event, such as images and the system prompt, are large and of no use.
const FIELDS = ["prompt", "reason", "fromExtension", "toolName", "toolCallId", "input"];

/**
 * @typedef {{ type: string, toolName?: string, [field: string]: unknown }} HostEvent
 * @typedef {{ customType: string, content: string, display: boolean }} Note
 *
 * @typedef {object} Context
 * @property {string} cwd
 * @property {{ getSessionId(): string }} sessionManager
 * @property {{ provider: string, id: string }} [model]
 * @property {boolean} [hasUI]
 * @property {{ notify(message: string, level: "warning"): void }} ui
 *
 * @typedef {object} Answer
 * @property {Note} [message]
 * @property {boolean} [block]
 * @property {string} [reason]
 * @property {Record<string, unknown>} [input]
 * @property {string} [systemMessage]
 *
 * @typedef {(event: HostEvent, context: Context) => Promise<Answer | void>} Handler
 *
 * @typedef {object} Host
 * @property {(name: string, handler: Handler) => void} on
 * @property {(note: Note) => void} sendMessage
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
 * @param {Context} context
 * @param {string} message
 */
function warn(context, message) {
  try {
    if (context.hasUI) context.ui.notify(message, "warning");
    else console.error(message);
  } catch {
    // There is nowhere left to report to.
  }
}

/**
 * @param {HostEvent} event
 * @param {Context} context
 * @returns {Promise<Answer>}
 */
async function ask(event, context) {
  const payload = {
    hook_event_name: event.type,
    session_id: context.sessionManager.getSessionId(),
    cwd: context.cwd,
    model: context.model && `${context.model.provider}/${context.model.id}`,
    type: event.type,
    ...Object.fromEntries(FIELDS.map((field) => [field, event[field]])),
  };
  const output = await runHook(JSON.stringify(payload));
  /** @type {Answer} */
  const answer = output.trim() ? JSON.parse(output) : {};
  if (answer.systemMessage) warn(context, answer.systemMessage);
  return answer;
}

/** @param {Host} pi */
export default function voix(pi) {
  let warned = false;

  /** @type {(name: string, handler: Handler) => void} */
  const on = (name, handler) =>
    pi.on(name, async (event, context) => {
      try {
        return await handler(event, context);
      } catch (error) {
        if (!warned) warn(context, `voix was skipped (${error}). Run \`voix doctor\`.`);
        warned = true;
      }
    });

  for (const name of ["session_start", "session_switch", "session_compact"]) {
    on(name, async (event, context) => {
      const { message } = await ask(event, context);
      if (message) pi.sendMessage(message);
    });
  }

  on("before_agent_start", async (event, context) => {
    const { message } = await ask(event, context);
    if (message) return { message };
  });

  // A `write` to an xd:// device fires again under the real tool's name, and is checked then.
  on("tool_call", async (event, context) => {
    if (event.toolName !== "bash" && !event.toolName?.startsWith("mcp__")) return;
    const { block, reason, input } = await ask(event, context);
    if (block) return { block, reason };
    if (input) return { input };
  });
}
