import { text } from "node:stream/consumers";
import { listen } from "./loopback";

/** A webhook receiver that keeps every request, and answers with whatever `status` is at the time. */
export async function startReceiver() {
  const state = {
    status: 200,
    headers: {} as Record<string, string>,
    requests: [] as { headers: Record<string, string>; body: string; status: number }[],
  };
  const { origin, close } = await listen(async (request, response) => {
    const body = await text(request);
    state.requests.push({ headers: request.headers as Record<string, string>, body, status: state.status });
    response.writeHead(state.status, state.headers).end();
  });
  const accepted = () =>
    state.requests.filter(({ status }) => status === 200).map(({ body }) => JSON.parse(body));
  return Object.assign(state, { url: `${origin}/hook/private-part`, close, accepted });
}
