### The words in the page's HTML and manifest, link previews, and `cowcards site`.

site-description = Play COWBELL and Cows & Chickens with friends or bots. No account needed.
site-no-script = cowcards needs JavaScript. Turn it on, or play in a terminal with "cowcards play".

## What a chat app shows for a link. Anyone may fetch these, so they hold no names or cards.

site-preview-picture = A cow and a hen on a sunny farm
site-title-home = cowcards
site-title-table = Come and play cards
site-about-table = You're invited to a table at cowcards. Open the link to join in. No account needed.
site-title-replay = Watch this game
site-about-replay = A replay at cowcards, move by move.
site-title-daily = The daily row
site-about-daily = One Cows & Chickens puzzle a day, the same for everyone. Can you crack it?
site-title-pad = Our scorepad
site-about-pad = Follow the scores of a game with real cards, at cowcards.
site-title-group = Join our group
site-about-group = You're invited to a group at cowcards. No account needed.
site-title-challenge = A challenge for you
site-about-challenge = You've been challenged at cowcards. Open the link to have a go.

## For a browser that came by a name that the server doesn't know

site-host-title = This gate is still shut
site-host-unknown = cowcards is running here, but hasn't been told to answer to { $host }.
site-host-guest = If you were sent this link, tell whoever sent it.
site-host-owner = If you run this server and chose that name, start it again with --public-url:

## cowcards site

site-help-folder = A new or empty folder, or one that this command wrote before.
site-help-server = A cowcards server, to which playing with friends leads.
site-written = Wrote the site to { $folder }. Put that folder on any file host with HTTPS.
site-not-a-folder = { $folder } is not a folder. Name a new or empty one.
site-not-ours = { $folder } holds other files, such as { $name }, so nothing was changed. Name a new or empty folder.
site-in-the-way = { $path } is in the way, and is not this command's to replace, so nothing was changed. Move it, or name another folder.
site-cant-write = Can't write the site to { $folder }: { $cause }
site-damaged-file = The installed file { $name } is damaged, so no game would start. Install cowcards again, from a fresh clone if Git has changed its line ends.
site-not-started = cowcards is taking a long time to load. Check your connection, and reload.
site-title-night = Our game night
site-about-night = Join a game night at cowcards, or see who won it. No account needed.
