/** The server's own explanation, fit to show. Any other error means that the connection failed. */
export class Rejected extends Error {}

export async function post(url, body, type) {
  const headers = { Accept: "application/json", "X-CSRFToken": document.querySelector("[name=csrf_token]").value };
  const response = await fetch(url, { method: "POST", headers: type ? { ...headers, "Content-Type": type } : headers, body });
  if (response.status >= 500) {
    // Whether the request took effect is unknown, but the server may have said why.
    throw Object.assign(new Error(response.statusText), { said: (await response.json().catch(() => ({}))).error });
  }
  if (!response.ok) throw new Rejected((await response.json()).error);
  return response;
}

export function postJson(url, value) {
  return post(url, JSON.stringify(value), "application/json");
}

/** Yields the events of a streamed reply, up to the one that `isLast` picks out. */
export async function* eventsOf(response, isLast) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const rows = (unread + part.value).split("\n");
    unread = rows.pop();
    for (const event of rows.map((row) => JSON.parse(row))) {
      if (event.error) throw new Rejected(event.error);
      yield event;
      if (isLast(event)) return;
    }
  }
  throw new Error("The reply broke off.");
}
