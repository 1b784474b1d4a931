/** The server's own explanation, fit to show. Any other error means that the connection failed. */
export class Rejected extends Error {}

/** Yields {saved}, then {more} for each piece of the reply, then {saved, reply}. */
export async function* sendLine(form, line) {
  const response = await fetch(form.action, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": form.elements.csrf_token.value },
    body: JSON.stringify(line),
  });
  if (response.status >= 500) throw new Error(response.statusText);
  if (!response.ok) throw new Rejected((await response.json()).error);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const rows = (unread + part.value).split("\n");
    unread = rows.pop();
    for (const event of rows.map((row) => JSON.parse(row))) {
      if (event.error) throw new Rejected(event.error);
      yield event;
      if (event.reply) return;
    }
  }
  throw new Error("The reply broke off.");
}
