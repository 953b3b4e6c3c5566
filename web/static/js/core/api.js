// Requests to the server, and its refusals in the reader's language.

import { number, t } from "./i18n.js";
import { notify, withdraw } from "./notice.js";
import { fieldName } from "./fields.js";

const PATIENCE_MS = 15_000;

export class Refusal extends Error {
  constructor(status, answer) {
    super(explain(answer));
    Object.assign(this, { status, answer });
  }
}

export const noAnswer = () => t("zanzi does not answer. Check the Wi-Fi and the computer that runs it.");

function explain({ error, template, values, move, option_of }) {
  if (!error) return noAnswer();
  const limits = values?.low !== undefined && { low: number(values.low), high: number(values.high) };
  const reason = template ? t(template, { ...values, ...limits, field: fieldName(values.field, option_of) }) : error;
  return move == null ? reason : t("Move {index}: {reason}", { index: move, reason });
}

/** A file goes as it is, since the server knows how people save them. Anything else goes as JSON. */
export async function request(method, path, body) {
  const response = await fetch(path, {
    method,
    signal: AbortSignal.timeout(PATIENCE_MS),
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer && method !== "GET") withdraw(noAnswer()); // a page reads by itself, which says nothing of a lost tap
  if (response?.ok && answer) return answer;
  if (response?.status === 413 && !answer) throw new Refusal(413, { error: t("That file is too large to be a game.") });
  throw new Refusal(response?.status ?? 0, answer ?? {});
}

export const get = (path) => request("GET", path);
export const post = (path, body = {}) => request("POST", path, body);

/** The answer, or null once the reason for a refusal is on the screen. */
export async function orNotify(pending) {
  try {
    return await pending;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message);
    return null;
  }
}
