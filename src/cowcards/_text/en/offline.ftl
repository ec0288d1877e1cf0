### Playing with no network.

offline-keep = Keep for offline
offline-keep-note = Play with no signal. It's one download of about 7 MB.
offline-fetching = Fetching the games for this device…
offline-ready = Ready to play offline
offline-on-device = You're offline. New games stay on this device.
offline-fetch-failed = The games couldn't be fetched. Check your connection and reload.
offline-no-engine = This server no longer offers offline play. Your games are safe on this device: ask whoever runs it.
offline-not-kept = This browser won't store the games, so they'll need a connection to start.
offline-start-failed = The games couldn't start in this browser. Reload, or try a newer one.
offline-unsaved = This browser won't store your games. You can play on, but closing this tab will lose them.
offline-elsewhere = This isn't on this device. What is played offline stays in the browser where it began.
offline-lobby = Everyone at this table plays on this device: add a player below, and pass it round.
offline-lobby-away = Friends can join on their own phones once you're back online, at a new table.
offline-friends-server = Play on separate phones
offline-storage-failed = This browser's storage can't be read just now. Nothing has been erased. Try again, or restart the browser.
offline-outdated = Offline games are in the earlier version that this device keeps.
offline-open-kept = Open that version
