### What the server says: first to a client, and then to whoever runs it.

## Limits

server-many-requests = Too many requests. Slow down a little.
server-many-tables = That's a lot of new tables. Wait a minute.
server-many-tries = Too many tries. Wait a minute, or use the link.
server-many-reactions = That's a lot of mooing. Wait a moment.
server-many-records = That's a lot of records. Wait a minute.
server-many-claims = The host has been asked. Give them a minute.
server-many-sockets = Too many tables are open from your address. Close some tabs.
server-full = The server is full. Try again later.
server-replays-busy = Many replays are being opened. Try again in a moment.
server-documents-busy = Many scorepads and daily rows are in use. Try again in a moment.
server-reviews-busy = The coach is reviewing other games. Try again shortly.
server-too-large = That is too large. The most is { $most } bytes.

## Addresses and networks

server-wrong-host = This server does not answer to that name. Start it with --public-url to allow it.
server-wrong-origin = Another site can't use this server. Open the game from the server's own address.
server-wifi-not-allowed = Only a browser on the server's own machine can open it to the Wi-Fi, and only if the server was started for that machine alone.
server-wifi-none = This computer isn't on a home network. Join one and try again.
server-wifi-cant-listen = Can't listen on { $address }: { $cause }.
server-no-code = No table is using that code. Check its { $letters } letters, or ask for the link.
server-no-file = There is no such file. The API is described at /docs.
server-bearer = Send your token as "Authorization: Bearer TOKEN".
server-http-400 = The body can't be read. Send JSON in UTF-8, nested only a few levels deep.
server-http-404 = There is nothing at this address. The API is described at /docs.
server-http-405 = This address does not take that method. The API is described at /docs.

## A request of the wrong shape. $place is a field's name in quotes, or server-whole-body.

server-whole-body = The body
server-invalid-json = That is not valid JSON. Check its quotes, commas and brackets.
server-invalid-missing = { $place } is missing.
server-invalid-unknown = { $place } is not known here. Check its spelling.
server-invalid-tag = { $place } needs a "type" out of those listed at /docs.
server-invalid-choice = { $place } should be { $choices }.
server-invalid-object = { $place } should be a JSON object.
server-invalid-list = { $place } should be a list.
server-invalid-integer = { $place } should be a whole number.
server-invalid-flag = { $place } should be true or false.
server-invalid-text = { $place } should be text.
server-invalid-date = { $place } should be a date, such as 2027-01-15.
server-invalid-small = { $place } should be at least { $ge }.
server-invalid-large = { $place } should be at most { $le }.
server-invalid-not-below = { $place } should be less than { $lt }.
server-invalid-long-text = { $place } can have at most { $max_length } characters.
server-invalid-long-list = { $place } can have at most { $max_length } items.
server-invalid-other = { $place } is not what this request takes. The API is described at /docs.

## Faults of the server's own

server-failed = Something went wrong on the server. Try again in a moment.
server-table-damaged = This table's stored game is damaged. Start a new one, and tell whoever runs the server.
server-disk-full = The server's disk is full. Your game is safe: try again in a moment.
server-database-locked = The server's database is locked. Your game is safe: try again in a moment.
server-database-away = The server can't use its database just now. Your game is safe: try again in a moment.
server-changes-at-once = Several changes came at once. Try again.

## Opening a database

server-database-no-file = The database needs a file. Use sqlite:///FILE or postgresql://USER@HOST/NAME.
server-database-unsupported = cowcards can't store tables in { $engine }. Use sqlite:///FILE or postgresql://USER@HOST/NAME.
server-cant-open = Can't open the database { $database }: { $cause }
server-database-newer = This database was written by a newer release of cowcards, and was left as it is. Upgrade cowcards, or choose another with --database.
server-database-not-url = That is not a database URL. Use sqlite:///FILE or postgresql://USER@HOST/NAME.
server-postgres-missing = PostgreSQL needs the "postgres" extra. In the project, run: pip install ".[postgres]"
server-database-served = Another cowcards is already serving { $file }, at { $url }. Use that one, stop it, or choose another file with --database. Several servers can share only PostgreSQL.
server-database-open-elsewhere = { $file } is in use under another name, perhaps by another cowcards. Stop that program, or choose another file with --database.
server-cant-lock = Can't open the database { $file }, as { $file }-lock can't be written: { $cause }
server-already-running = cowcards is already running at { $url }

## cowcards backup and cowcards copy

server-backup-postgres = This is for SQLite. Back a PostgreSQL database up with pg_dump.
server-backup-no-source = There is no cowcards database at { $source }.
server-backup-exists = { $target } exists already. Choose another name.
server-copy-postgres = Copy from a SQLite database. For PostgreSQL, use pg_dump.
server-backup-failed = Can't back { $source } up to { $target }: { $cause }.
server-copy-failed = Nothing was copied: { $cause }
server-copy-not-empty = The target has cowcards data already. Copy into an empty one.
server-help-backup-file = The new file to write.
server-backed-up = Backed up { $source } to { $file }. To put it back, use cowcards restore.
server-backup-unserved = No server is using that database now. If yours is running, it has another: name that one with --database.
server-database-known = Its database is { $database }
server-database-new = Created a new, empty database: { $database }
server-help-yes = Don't ask first.
server-not-confirmed = Nothing was changed. Type yes at the question, or add --yes.
server-help-restore-file = A file that cowcards backup wrote.
server-restore-postgres = This is for SQLite. Restore a PostgreSQL database with pg_restore or psql.
server-restore-same = { $file } is the database itself. Name a backup.
server-restore-served = { $file } is in use. Stop its server first.
server-restore-failed = Can't restore from { $file }: { $cause }.
server-restore-question = Replace { $database } with { $file }? The present database will be kept beside it. Type yes:
server-restored = Restored { $database } from { $file }. Start the server as usual.
server-restore-kept = The database that it replaced is kept as { $file }
server-help-players-id = A player's id, from cowcards players list.
server-help-players-list = Show each player's id, when they were last seen, their name and their groups.
server-help-players-json = Print a JSON list.
server-help-players-rename = Rename a player, at their tables and on their devices too.
server-help-players-link = Print a link that brings a player to a new device.
server-help-players-export = Print all that is kept about a player, as their own download has it.
server-help-players-erase = Delete a player for good, and erase their name everywhere.
server-players-unknown = No player has the id { $id }. See cowcards players list.
server-players-unnamed = (no name)
server-players-count = Players in { $database }: { $count }
server-players-renamed = { $old } is now called { $name }.
server-players-link-note = Whoever opens this link becomes { $name }. It works once, for ten minutes.
server-players-link-local = Only this machine can open that address. For another device, give the server's address with --public-url.
server-players-erase-question = Delete { $name } for good, with their record and streak? Type yes:
server-players-erased = Deleted { $name }. Earlier backups are not changed.
server-players-unconfirmed = The change is stored, but the server has not yet applied it to its tables. It will as soon as it can.
server-help-contact = How players can reach you, such as an email address. The privacy page shows it.
server-help-copy-target = An empty postgresql://… database.
server-copied =
    Copied { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    } and { $replays ->
        [one] { $replays } replay
       *[other] { $replays } replays
    }, with every scorepad, challenge and daily streak.

## cowcards serve

server-bad-public-url = Give an address such as https://cows.example.org or https://example.org/cows, with only letters, digits and . _ ~ - in its path.
server-public-path-taken = The server uses { $path } itself. Choose another path, such as /cows.
server-port-in-use = Port { $port } is in use, perhaps by another cowcards. Stop that program, or choose another port with --port (0 takes any free one).
server-bad-port = COWCARDS_PORT must be a number from 0 to 65535.
server-ports-in-use = Ports { $first } to { $last } are all in use. Try: cowcards serve --port 0
server-at = cowcards is at { $url }
server-how-to-stop = Press Ctrl+C to stop. Every game is saved as it is played.
server-bad-proxy = --trust-proxy takes addresses or networks, such as 127.0.0.1,10.0.0.0/8.
server-other-port = Another program has port { $first }, so cowcards is using { $port }.
server-cant-listen = Can't listen on { $host }, port { $port }: { $cause }. Check --host and --port.
server-at-public = Players reach it at { $url }
server-at-home = Other devices on this network reach it at { $url }
server-help-host = The address to listen on.
server-help-port = 0 takes any free port.
server-help-public-url = Where players reach this server, with its path if it has one.
server-help-wifi = Let your home network join.
server-help-trust-proxy = Addresses or networks of proxies whose X-Forwarded headers are believed.
server-help-limit-scale = Multiplies each client's limits.
server-help-expire-days = Delete tables, replays, scorepads, streaks and players unused for this long.
server-help-log-level = info logs requests.
server-many-bytes = A lot has been stored from your address, and this was not saved. Try again later.
server-metrics-private = The metrics are served only on the server's own port, to its own network.
