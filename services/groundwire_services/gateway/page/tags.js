// A run's tags.
import { el } from "./dom.js";

export const tagsOf = ({ tags = {} }) =>
  Object.entries(tags).map(([name, value]) => el("span.tag.own", {}, `${name}:${value}`));
