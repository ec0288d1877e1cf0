// The peer for `benchmarks.load`: a toy two-player card game, held in memory by boardgame.io.
process.env.NODE_ENV = "production";
const { Server, SocketIO } = require("boardgame.io/server");

const MOVES_A_GAME = 100;

const game = {
  name: "toy",
  disableUndo: true,
  setup: ({ random }) => {
    const deck = random.Shuffle(Array.from({ length: 57 }, (_, card) => card));
    return { hands: [deck.splice(0, 7), deck.splice(0, 7)], deck, top: deck.pop() };
  },
  moves: {
    swap: ({ G, playerID }, index) => {
      G.deck.unshift(G.top);
      [G.top] = G.hands[playerID].splice(index, 1, G.deck.pop());
    },
  },
  turn: { maxMoves: 1 },
  endIf: ({ ctx }) => ctx.turn > MOVES_A_GAME,
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    sizes: G.hands.map((hand) => hand.length),
    top: G.top,
  }),
};

const socketOpts = { transports: ["websocket"], perMessageDeflate: false };
const server = Server({ games: [game], origins: false, transport: new SocketIO({ socketOpts }) });
server.router.get("/healthz", (context) => {
  context.body = "ok";
});
// Its own `run` would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[process.argv.indexOf("--port") + 1]));
