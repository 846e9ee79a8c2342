// Reads each stream on standard input with its protocol's own client, and prints what a user would see.
import { readFileSync } from "node:fs";
import { HttpAgent } from "@ag-ui/client";
import { DefaultChatTransport, readUIMessageStream } from "ai";

const serving = (body) => async () => new Response(body, { headers: { "content-type": "text/event-stream" } });

const readers = {
  async vercel(body) {
    const transport = new DefaultChatTransport({ api: "http://127.0.0.1/chat", fetch: serving(body) });
    const stream = await transport.sendMessages({ chatId: "c", messages: [], trigger: "submit-message" });
    let last;
    for await (last of readUIMessageStream({ stream, terminateOnError: true }));
    return { texts: last.parts.filter((part) => part.type === "text").map((part) => part.text), all: last };
  },
  async ag_ui(body) {
    const agent = new HttpAgent({ url: "http://127.0.0.1/chat", fetch: serving(body) });
    await agent.runAgent();
    const said = agent.messages.filter((message) => message.role === "assistant" && message.content);
    return { texts: said.map((message) => message.content), all: agent.messages };
  },
};

const results = {};
for (const [name, { format, body }] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  results[name] = await readers[format](body).catch((error) => ({ error: String(error) }));
}
console.log(JSON.stringify(results));
