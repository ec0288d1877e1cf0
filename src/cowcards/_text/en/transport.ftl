### When the page can't get an answer from the server.

transport-unreachable = The server can't be reached. Check your connection and try again.
transport-error = The server answered with error { $status }.
transport-no-server = This needs a server, and this site has none. You can play bots, or pass this device round.
transport-slow = The server is slow to answer. Nothing is lost.
transport-slow-device = This device is still working on it. Nothing is lost.
transport-unanswered-title = This can't be opened just now
transport-retry = Try again
