// Calls on the gateway.
import { askForKey, key } from "./key.js";
import { language } from "./language.js";

export class Problem extends Error {
  /** The status is 0 if there was no response, and "run" if a run's events told of its error. */
  constructor(status, detail = "", code = null) {
    super(detail);
    Object.assign(this, { status, code });
  }
}

/**
 * Gives a successful response, or throws. After a 401 it waits for a key, and calls again.
 * A `quiet` call is one that the user did not ask for, so it never asks for a key.
 */
export async function call(method, path, options = {}) {
  const { json, body, headers = {}, signal, quiet } = options;
  const sent = { "Accept-Language": language, ...headers };
  if (key) sent.Authorization = `Bearer ${key}`;
  if (json) sent["Content-Type"] = "application/json";
  const request = { method, headers: sent, body: json ? JSON.stringify(json) : body, signal };
  const response = await fetch(path, request).catch(() => {
    signal?.throwIfAborted();
    throw new Problem(0);
  });
  if (response.ok) return response;
  signal?.throwIfAborted();
  if (response.status === 401 && !quiet) {
    const hasNewKey = await askForKey(sent.Authorization ? "key.wrong" : "key.needed");
    if (hasNewKey) return call(method, path, options);
    throw new Problem(401);
  }
  if (response.status === 403 && key && !quiet) askForKey("key.lacksRight");
  const problem = await response.json().catch(() => ({}));
  throw new Problem(response.status, problem.detail ?? `HTTP ${response.status}`, problem.error?.code);
}

export const get = async (path, options) => (await call("GET", path, options)).json();
export const post = async (path, options) => (await call("POST", path, options)).json();

/** `crypto.randomUUID` does not exist on plain http. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
