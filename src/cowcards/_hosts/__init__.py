"""The programs that run the runtime. Each only stores, sends, times and thinks for it."""
