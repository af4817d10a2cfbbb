// Clover and Field on boardgame.io, in memory. It prints its port once it is listening.

import process from "node:process";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { clover } from "./clover.js";
import { field } from "./field.js";

const transport = new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } });
const server = Server({ games: [clover, field], origins: [], transport });
// `run` hands its port straight to Node's `listen`, which takes a host in this form.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
process.stdout.write(`${appServer.address().port}\n`);
