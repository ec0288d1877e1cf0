### Why a request about a player or a group was refused.

## Players

account-no-token = This needs a player's token. Choose a player, or make one.
account-unknown = This device no longer has that player. Bring them back with a link or their recovery phrase.
account-not-yours = That is another player's. Switch to them first.
account-no-device = This player has no such device. It may be shut out already.
account-link-spent = That link has been used or has expired. Make a new one on the other device.
account-phrase-word = Word { $number } isn't one that recovery phrases use. Check its spelling.
account-phrase-length = A recovery phrase has { $length } words, and this has { $count }.
account-phrase-wrong = No player has that phrase. Check the order of the words, and that it is the newest phrase.
account-many-players = Too many new players have come from here. Try again in a minute.
account-many-phrases = Too many wrong phrases have come from here. Try again in a minute.
account-many-downloads = That is a lot of downloads. Try again in a minute.

## Groups

account-no-group = There is no such group here. Check the link.
account-not-member = Only its members can see this group. Ask one of them for its link.
account-no-member = That player isn't in this group.
account-owner-only = Only the group's owner can do that.
account-first-owner = Nobody else can remove the group's first owner, or end their ownership.
account-last-owner = A group needs an owner. Make someone else an owner first.
account-no-request = That player isn't waiting to join this group.
account-many-requests = Too many people are waiting to join this group. Ask its owner to answer them first.
account-invite-wrong = That link to the group no longer works. Ask a member for a new one.
account-removed = You were removed from this group. Its owner can let you back in by renewing the link.
account-group-full = A group takes at most { $most } members, and this one is full.
account-many-groups = A player can be in at most { $most } groups. Leave one first.
account-many-invitations = That is a lot of invitations. Try again in a minute.
account-month = Give the month as in 2027-01.
account-table-closed = That table has no seat to offer. Invite the group before play starts.
account-no-replay = That game has no replay any more.
account-pad-no-games = That kind of scorepad has no players, so it has no games to enter.
account-pad-unmatched = Fewer than two of the scorepad's names are members of the group. Say who is who.
account-pad-players = Give a different member, or nobody, for each of the scorepad's { $count } names.
account-pad-not-yours = Only the member who entered that scorepad, or the group's owner, can change that.
account-pad-not-entered = That scorepad hasn't been entered for this group.
account-many-pads = A group takes at most { $most } scorepads.
account-journal-full = A player's history holds at most { $most } entries, and this one is full.
account-fact-malformed = That is not something a player can have done.
account-download-not-json = That file is not JSON, or was cut short. Choose a file that “Download” saved.
account-download-foreign = That file is not a player's download. Choose a file that “Download” saved on a player's page.
account-download-newer = That download was made by a newer cowcards. Load it there, or upgrade this one.
account-download-damaged = That download is damaged: a part of it is missing or of the wrong kind. Nothing was loaded.
account-download-bad-fact = Entry { $number } of that download is damaged, so nothing was loaded. { $cause }
account-merge-at-table = Both players have a seat at one unfinished table. Finish or end it first.
account-claim-needs-player = Only { $name } can let another device have that seat.
account-release-last = No other device has { $name }'s seat. Open it on their own device first.
account-route-gone = This page is out of date. Reload it: nothing is lost.
account-group-name-blank = Type a name for the group.
account-pad-many-groups = A scorepad can count for at most { $most } groups.
