# For whoever runs the server.

server-database-served = Another cowcards is already serving { $file }, at { $url }. Use that one, stop it, or choose another file with --database. Several servers can share only PostgreSQL.
server-database-open-elsewhere = { $file } is in use under another name, perhaps by another cowcards. Stop that program, or choose another file with --database.
server-cant-lock = Can't open the database { $file }, as { $file }-lock can't be written: { $cause }
server-already-running = cowcards is already running at { $url }
