### What several pages share.

app-name = cowcards
app-page-title = { $title } · { app-name }
app-home = Home
app-back = Back
app-close = Close
# Declines to remove something.
app-keep = Keep it
app-save = Save
app-loading = Loading…

## When a page can't be shown

app-offline = You're offline.
app-server-away = You're offline: the server isn't answering.
app-not-found-title = Nothing in this field
app-not-found = There is no page at this address.
app-go-home = Back to the farm
app-load-failed-title = A gate is stuck
app-load-failed = This page didn't load properly. Check your connection and reload: your games are safe.
app-reload = Reload

## Players

app-your-name = Your name
app-level-easy = Easy
app-level-easy-note = Makes mistakes. Good for children and first games.
app-level-medium = Medium
app-level-medium-note = Knows the game, and gives you a fair fight.
app-level-hard = Hard
app-level-hard-note = Remembers what it has seen, and plans ahead.
app-level-expert = Expert
app-level-expert-note = Our strongest. It still never sees your cards.

## Settings

app-settings = Settings
app-settings-more = More settings
app-sound = Sound
app-theme = Theme
# The choices of a setting share one line on a phone, so each is one short word.
app-theme-system = Auto
app-theme-light = Day
app-theme-dark = Night
app-motion = Motion
app-motion-system = Auto
app-motion-full = Full
app-motion-reduced = Reduced

## Sharing a link

app-link = Link
app-link-loading = Fetching the link…
app-link-local = So far only this computer can reach the game. Let phones on your Wi-Fi join in?
app-link-open-wifi = Open to my Wi-Fi
# $option is --public-url.
app-link-unreachable = Other devices can't reach this server. Whoever runs it can give it an address with { $option }.
app-link-qr = QR code of the link
app-link-code = Table code
app-link-copy = Copy link
app-share = Share
app-copied = Copied.
app-copied-instead = Sharing didn't open, so it's copied. Paste it into a message.
app-copy-selected = It's selected. Copy it from there.
app-copy-by-hand = This browser won't share or copy it. Copy it from here:
app-storage-full = This browser won't store anything more, so what you do now may not be kept on this device. Free some space, or leave private browsing.
