// The names of the collections, which every field for one suggests.
import { get } from "./api.js";
import { byId, el, fill } from "./dom.js";

/** Gives the names too. */
export async function suggestCollections(options) {
  const names = (await get("/v1/collections", options)).map(({ name }) => name);
  fill(byId("collections"), names.map((value) => el("option", { value })));
  return names;
}
