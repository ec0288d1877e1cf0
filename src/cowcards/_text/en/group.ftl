### A family's or a club's page.

## The list of a player's groups

group-list-title = Family and friends
group-yours = Your groups
group-start = Start a group
group-pitch = See who is ahead this month, compare the daily row, and call everyone to the table.
group-name = The group's name
group-name-example = Sunday at Gran's
group-create = Start the group
group-join-note = To join someone else's group, open its link or scan its code.
group-no-server = A group needs a server to keep its scores, and this site has none. You can still play on this device.
group-server-away = A group needs its server, which can't be reached just now. This page will come back when it can.

## Joining

group-missing = Can't open this group
group-private-title = Members only
group-private = Only its members can see this group. Ask one of them for its link.
# Opens the group as another player on this device.
group-switch = Look as { $name }
group-invited = You're invited
group-invited-note =
    { $count ->
        [one] One player is keeping score here. Come and join in!
       *[other] { $count } players are keeping score here. Come and join in!
    }
group-invited-privacy = Members will see your name, your ratings, your daily row and the games that you play together.
group-join = Join

## Adding people

group-add = Add people
group-alone-title = Just you so far
group-alone = Send the others the link. A game counts here when two or more of you play it together.
group-link-note = Anyone with this link can join, so send it only to your own people.
group-on-device = On this device
group-add-player = Add { $name }
group-added = { $name } has joined.
group-renew = Renew the link
group-renew-title = Renew the link?
group-renew-text = Every earlier link will stop working. Members stay, and anyone you removed can join by the new link.
group-renewed = This is the new link.

## Inviting the group to a table

group-game = Game
group-invite = Invite all to play
group-invite-named = Invite { $group }
group-invite-sent = The group is invited. They will see it on their home pages.
group-table-open = A { $game } table is open
group-table-by = { $name } is waiting for players.
group-table-join = Join the table
group-table-return = Back to the table
group-invitations = Invitations
group-invitation = { $name } invites you to { $game }
group-decline = Not this time

## Standings

group-standings = Who's ahead at { $game }
# Labels the choice between the next two.
group-period = Period
group-by-month = By month
group-all-time = All time
group-month-before = The month before
group-month-after = The month after
group-no-games = No games yet. The first win takes the crown.
group-quiet-month = Nobody played that month.
group-won = Won { $won } of { $played }
# Under a number, such as 1012.
group-rating = rating
group-rating-note = Everyone starts at 1000. A rating follows a player's fair online games. A loss always counts, and a win only without help.
group-rivals-note = Choose a name to see who beats whom.
group-rivals-title = Head to head
group-rivals = How { $name } does against the others at { $game }.
group-rivals-ahead = { $name } leads { $rival } by { $won } to { $lost }.
group-rivals-behind = { $name } trails { $rival } by { $won } to { $lost }.
group-rivals-level = { $name } and { $rival } are level at { $won } each.
group-rivals-others =
    { $count ->
        [one] Someone else won one of their games.
       *[other] Someone else won { $count } of their games.
    }

## The daily row

group-daily = Today's row
group-daily-hidden = No peeking! Finish yours to see how the others did.
group-daily-play = Play today's row
group-daily-found =
    { $guesses ->
        [one] Found it in one guess
       *[other] Found it in { $guesses } guesses
    }
group-daily-missed = It got away

## Recent games

group-recent = Latest games
group-recent-more = Earlier games
# The name of a player who is not a member. It may come anywhere in a sentence.
group-someone = Visitor
group-result = { $winner } beat { $others }
group-played = { $game }, { $day }
group-played-real = { $game } with real cards, { $day }
# $result is group-result.
group-replay = Replay: { $result }
group-scorepad = Scorepad: { $result }

## Scorepads

group-real-cards = Played with real cards
group-pad-enter = Count a scorepad's games
group-pad-count = Count for a group
group-pad-choose = Which scorepad?
group-pad-none = Games with real cards can count too. Keep their score on a scorepad, and then choose it here.
group-pad-start = Start a scorepad
group-pad-group = Group
group-pad-who = Who in { $group } is each of these?
group-pad-guest = Not in the group
group-pad-note = Later games and corrections on this pad will count too. They don't change ratings.
group-pad-confirm = Count its games
group-pad-entered =
    { $count ->
        [0] This pad's games will count for the group.
        [one] One game counts for the group.
       *[other] { $count } games count for the group.
    }
group-pad-next = Start the next pad
group-pad-later = To count a new pad for a group, open this menu when you are back online.
group-pad-open = Open the scorepad
group-pad-withdraw = Take its games out
group-pad-withdraw-title = Take its games out?
group-pad-withdraw-text = All of this pad's games will leave the group's standings. The pad itself stays as it is.

## Members

group-menu = Menu
group-menu-title = This group
group-members = Members
group-owner = Owns the group
group-member-options = Options for { $name }
group-own-name = Own name: { $name }
group-nickname = Name in this group
group-nickname-note = It shows on this group’s pages, invitations and export. At a table they keep their own name.
group-nickname-clear = Use their own name
group-owner-note = An owner can name, approve and remove members, and export the standings.
group-approval = Approve newcomers
group-approval-note = Whoever opens the link waits until an owner lets them in.
group-link-note-approval = Anyone with this link can ask to join, and an owner decides.
group-requests = Waiting to join
group-approve = Let { $name } in
group-turn-away = Turn { $name } away
group-ask = Ask to join
group-asked = { $name } has asked to join.
group-waiting = You have asked to join. This page opens once an owner lets you in.
group-withdraw-request = Take my request back
group-export = Export for a spreadsheet
group-renamed = The group has its new name.
group-all = All your groups
group-remove-label = Remove { $name }
group-remove-title = Remove a member?
group-remove-text = { $name } will no longer see this group or change its standings. Every link to the group so far stops working, so send newcomers a new one.
group-remove = Remove
group-remove-no = Let them stay
group-leave = Leave the group
group-leave-title = Leave the group?
group-leave-text = You will need its link to come back. Your games will be here if you do.
group-leave-owner = { $name } will own the group, and you will need its link to come back.
group-leave-last = You are its last member, so the group and its standings will be deleted.
group-stay = Stay
group-namesake = Someone called { $name } is in this group already. Is that you?
group-namesake-yes = Yes, bring me to this device
group-namesake-no = No, I'm someone else
group-join-other = Join as someone else
group-phrase-title = Keep your place
group-phrase-note = If this device is lost, ten words bring you back to this group.
group-daily-other =
    { $count ->
        [one] { $names } played a different row, offline.
       *[other] { $names } played different rows, offline.
    }
