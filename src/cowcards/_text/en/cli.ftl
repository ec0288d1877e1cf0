cli-bot-failed = { $bot } failed. { $cause }
cli-bot-illegal = { $bot } chose { $move }, which isn't legal now.
cli-bot-path-long = A saved game can name a bot in at most { $most } characters. Move its file to a shorter path.
cli-chickens-bots = { $name } is not a Cows & Chickens bot. Choose from { $bots }.
cli-near-bot = { $name } looks like a slip for the bot { $bot }. For a person, add an initial or a surname.
cli-worker-died = The process that was playing ended early, with status { $status }. A bot may have called os._exit(), or crashed.
