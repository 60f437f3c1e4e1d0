// Reads server-sent events from fetch. EventSource can send neither a body nor a key.

/** Yields each batch that has arrived whole, and just ends if the connection drops. */
export async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(() => ({ done: true }));
      if (done) return;
      const blocks = (unfinished + value).split("\n\n");
      unfinished = blocks.pop();
      yield blocks.flatMap(parse);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

function parse(block) {
  const lines = block.split("\n");
  const field = (name) => lines.find((line) => line.startsWith(name))?.slice(name.length);
  const data = field("data:");
  return data ? [{ ...JSON.parse(data), number: Number(field("id:")) }] : [];
}
