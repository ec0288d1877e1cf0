### The people who play on this device, and the current player's page.

player-page = Your page
player-page-of = Open { $name }'s page
player-who = Who's playing?
player-change = Playing as { $name }. Change player
player-others = Also on this device:
player-add = Add a player
player-add-note = Each player on this device has their own record, streak and tables.
player-add-confirm = Add
player-device-full = A device holds at most { $most } players. Remove one first.

## Names and faces

player-edit = Name and face
player-name = Name
player-face = Face
player-face-cow = Cow
player-face-hen = Hen
player-face-pig = Pig
player-face-sheep = Sheep
player-face-horse = Horse
player-face-goat = Goat
player-face-duck = Duck
player-face-dog = Dog
player-face-cat = Cat
player-face-rabbit = Rabbit
player-face-fox = Fox
player-face-owl = Owl
player-face-frog = Frog
player-face-bee = Bee
player-face-mouse = Mouse
player-face-hedgehog = Hedgehog

## Going to another device

player-elsewhere = On another device
player-elsewhere-note = Your record, streak and tables can come with you. There is no email or password.
player-link = Show a QR code
player-link-note = Scan this with the other device. It works once, for ten minutes, and whoever opens it can play as { $name }.
player-link-app = An app on an iPhone's or iPad's Home Screen keeps its own players. Copy the link, and paste it under “Bring a player here” in the app.
player-phrase = Recovery phrase
# The phrase's words are English in every language.
player-phrase-note = Ten words bring { $name } back on any device, even if this one is lost.
player-phrase-exists = You have a phrase already. It can't be shown again, and a new one replaces it.
player-phrase-make = Make a phrase
player-phrase-replace = Replace the phrase
player-phrase-keep = Write these words down, in order. They won't be shown again, and anyone who has them can play as you.
player-phrase-copy = Copy
player-bring = Bring a player here
player-bring-note = On a device that has the player, open their page and choose “Show a QR code”. Then scan it with this device's camera, or paste its link here.
player-bring-label = Link or recovery phrase
player-bring-confirm = Bring them here
player-arrived = { $name } is now on this device.

## The list of devices

player-devices = Devices
# These two are cut off after 24 characters.
player-device-browser = { $browser } on { $system }
player-device-app = The app on { $system }
player-device-unnamed = A device
player-device-this = This device
player-device-dates = Added { $added }, last used { $used }
# A button that takes a device's access away.
player-shut = Shut out
player-shut-title = Shut out { $label }?
player-shut-text = It will no longer play as { $name } or hold their seats. Any recovery phrase stops working too, as that device may have seen it.
player-shut-done = That device is shut out.
player-shut-done-phrase = That device is shut out. Make a new recovery phrase.
player-shut-out = This device no longer has { $name }. A link or their recovery phrase brings them back.
player-bring-back = Bring them back
player-afresh = Go on as a new player
player-leave = Remove from this device
player-leave-title = Remove { $name } from this device?
player-leave-text = Their record stays on the server. A link or their recovery phrase brings it back.
player-leave-last = This is { $name }'s only device. Make a recovery phrase, in case it is lost.
player-leave-unsaved = Some games on this device haven't reached the server yet. Try again in a moment.

## A player's data

player-data = Your data
player-data-note = This device and the server keep your name, face, games and daily rows.
player-data-static = Players are kept in this browser alone. A download is a copy, which loads here or on another device.
player-download = Download
player-delete = Delete this player
player-delete-title = Delete { $name }?
player-delete-text = Their record, streak and place in every group go for good, on every device, and their name is erased from past games. This can't be undone.
player-delete-static = Their record, streak and tables go for good. This can't be undone.
player-delete-done = { $name } was deleted.
player-or-other = Or someone else on this device:
player-who-is = Who is { $name }?
player-namesake = Someone called { $name } already plays on this device. If it is the same person, choose them.
player-newcomer = Nobody called { $name } plays on this device yet. If that is a typing slip, close this and correct it.
player-as-new = A new player
player-as-guest = A guest, for this table only
player-same = { $name } already plays on this device. If that is the same person, the two can be merged into one, for good.
player-same-merge = Same person: merge
player-same-no = Keep both
player-merge = Merge two players
player-merge-note = Which of these is really { $name }?
player-merge-text = { $other }'s games, tables, groups and devices become { $name }'s. This can't be undone.
player-merge-namesakes = The two players called { $name } become one, with the games, tables, groups and devices of both. This can't be undone.
player-merge-confirm = Merge them
player-merge-done = { $name } now has both records.
player-merge-at-table = Both players have a seat at one unfinished table. Finish or end it first.
player-gone = That player is no longer on this device.
player-unknown-note = The server doesn't know { $name } just now. It may have started with another database, so nothing has been erased here. If you play on, it gets this record as a new player's.
player-load = Load a download
player-load-whose = Whose games are in this file? Loading can't be undone.
player-load-into = { $name }'s
player-load-nothing = Everything in that file is here already.
player-load-done =
    { $count ->
        [0] The file was loaded.
        [one] The file was loaded, with { $count } new game.
       *[other] The file was loaded, with { $count } new games.
    }
player-copy-note = Only this browser has your record, and a browser can erase it. Save a copy, which loads on any device.
player-copy-save = Save a copy
player-not-now = Not now
