"""The programs that store and send for the runtime, and run its timers and bots."""
