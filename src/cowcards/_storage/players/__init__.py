"""Players and groups. Each function is part of a transaction, on the connection that it is given.

Lock a player before changing their rows. Lock several players in the order of their ids.
"""
