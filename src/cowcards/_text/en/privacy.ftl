### The page that says what is kept about a player.

privacy-what = What is kept
privacy-no-account = You need no email or password, and any nickname will do. There are no ads and no trackers.
privacy-device = This browser keeps your name, face, settings, games, puzzles and scorepads.
privacy-server = Once you play online, the server keeps your name and face, your moves, results and ratings, and your daily rows, puzzles, scorepads, challenges and game nights. It keeps your groups too, with any name that an owner gives you there. It also keeps the coach's reviews of your games, and how your practice went.
privacy-server-devices = For each of your devices it keeps what kind it is, when it was last here, and where to send notifications if you turned them on. It keeps your time zone for the daily row. Your internet address is used to limit misuse, and the game does not store it.
privacy-who = Who can see it
privacy-who-players = Anyone with the link to a table, replay, scorepad, challenge or game night sees the names and the play there. Your groups see your name, ratings, daily row and the games that you play together. A group's owner can't get into your player.
privacy-who-host = Whoever runs this server can read all of it. They can also rename or delete you, or bring you to a new device if you lose yours.
privacy-how-long = For how long
privacy-never-expires = This server deletes nothing by itself. Your player stays until you or its host delete it.
privacy-expires =
    { $days ->
        [one] This server deletes tables, replays, scorepads and challenges after { $days } day without use.
       *[other] This server deletes tables, replays, scorepads and challenges after { $days } days without use.
    } It deletes a player who has been away that long, once their tables are gone. A group keeps its games until its last member has gone.
privacy-unanswered = That depends on the server's settings, and the server has not answered. They will show here when it does, with whom to ask.
privacy-cookie = One cookie for each player lets this browser remember them, for 400 days from the last visit.
privacy-yours = Download it or delete it
privacy-download = On your page, “{ $button }” saves a copy of what is kept about you, as one file.
privacy-delete = “{ $button }” erases you from the server and your devices, and takes your name off every game. Backups made before then, and files that others have downloaded, are not changed.
privacy-your-page = Go to your page
privacy-static = This site has no game server, so none of that is sent anywhere, and the game sets no cookie. The service that hosts the site's files may log visits.
privacy-friends-server = Games with friends are on another server. See what it keeps.
privacy-static-lasts = Until you delete it, or the browser clears this site's data. Safari may do that after a week without a visit.
privacy-static-delete = “{ $button }” erases you from this browser.
privacy-contact = Whom to ask
privacy-no-contact = This site's host has given no contact. Ask whoever sent you here.
