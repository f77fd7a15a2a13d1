# Everything that Parlor says on Discord. **This** is bold, and `this` is code.
# A command in backticks, such as `/game show`, becomes clickable.
# $name and $host are one player each, and $names is a list of one or more. A player may be the computer,
# whose name can begin with a capitalized article: so start a sentence with the name wherever you can.
# $when is a deadline that Discord words for each reader, such as "in 2 minutes (8:02 PM)".

language-name = English
# The Discord locales that get this file's command descriptions.
discord-locales = en-US en-GB

## Shared words

list = { $first } and { $last }
# Ends a list of names. $count is two or more.
more-players = { $count } more
# Each is followed by a number if there are several. The `-later` form stands after the first name of a list.
name-computer = Computer
name-computer-later = Computer
name-ghost = Ghost
name-ghost-later = Ghost
name-forgotten = A former player
# In place of a name that is invisible, or that Discord refuses.
name-neutral = Player { $number }
all-games = All games
round = Round { $round }
round-of = Round { $round } of { $rounds }
score = Score: { $scores }
score-none = Nobody has scored yet.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
percent = { $whole }.{ $fraction }%
decimal = { $whole }.{ $fraction }
thousands = { $higher },{ $rest }
time-left = Time runs out { $when }.
everyone-choosing = Everyone is choosing
is-choosing =
    { $count ->
        [one] { $names } is choosing
       *[other] { $names } are choosing
    }
has-chosen =
    { $count ->
        [one] { $names } has chosen
       *[other] { $names } have chosen
    }
seal = Dice seal: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Bunco duel
game-bunco-night = Bunco night
game-morra = Morra
game-night = Bunco nights
game-daily = The daily
pitch-beatthat = Roll the dice and make the best number.
pitch-bunco = Roll, then stop when you think you are ahead.
pitch-bunco-duel = Open dice, secret choices. Keep the highest score.
pitch-bunco-night = Partners, tables and a bell, for up to 24.
pitch-morra = Show some fingers in secret, and guess the total.
pitch-daily = Five targets and one try, the same for everyone here.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Dice arrange themselves
term-arrange = Arrange your own dice
term-place = Place one die at a time
term-classic = Classic scores
term-party = Computers and empty seats play as ghosts
term-highest = Highest number scores
term-lowest = Lowest number scores
term-closest = Closest to a target scores
term-easy = Easy computer
term-fair = Fair computer
term-sharp = Sharp computer
term-dice = { $count } dice
term-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
term-points =
    { $count ->
        [one] First to { $count } point
       *[other] First to { $count } points
    }
term-sets =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
term-turn-seconds = { $count } seconds a turn
term-wipeouts = With wipeouts
term-knockout = Knockout
term-swiss = Swiss: everyone plays every round
term-weekly = Every week
term-monthly = Every month

## Buttons. Keep them short: three share a phone's width.

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-play-computer = Play the computer
button-rematch = Rematch
button-play-again = Play again
button-verify = Verify
button-review = Review
button-play = Play
button-daily-off = Stop the daily post
button-champions = Champions
button-set-up = Set up
button-play-later = Play later
button-close = Close
button-share = Share
button-ready = Ready
button-my-match = My match
button-withdraw = Withdraw
button-yes-cancel = Yes, cancel it
button-yes-withdraw = Yes, withdraw
button-yes-ask = Yes, ask them
button-yes-remove = Yes, remove them
button-yes-skip = Yes, skip it
button-yes-move = Yes, move it
button-ask-again = Ask me again
button-stop-asking = Stop asking
button-cannot-come = Can't come
button-hand-over = Hand over
button-remove = Remove
button-skip = Skip
button-move = Move
button-verify-yesterday = Verify yesterday
button-stop = Stop
button-continue = Continue
button-odds = Odds
# Opens the private message in which a Morra player picks their secret fingers and guess.
button-throw = Throw
button-use-dms = Use DMs
button-stop-dms = Stop DMs
button-back = Back
button-back-to-channel = Rematch and more, in the channel
button-arrange = Arrange
button-place = Place
button-roll = Roll
button-im-back = I'm back
button-my-seat = My seat
# Opens the host's controls.
button-host = Host
button-pause = Pause
button-resume = Resume
button-finish = Finish
button-yes-finish = Yes, finish it
button-yes-bench = Yes, bench them
button-previous = Previous
button-next = Next
button-forget-me = Forget me
button-privacy-policy = Privacy policy
button-support = Report a problem

## Invitations. A closed one is its first sentence, followed by what became of it.

invitation-challenge = { $host } challenges { $name }!
invitation-open-seat = { $host } is looking for an opponent.
invitation-lobby = { $host } is hosting a game.
invitation-begun = Game on!
invitation-moved = See below to take part.
invitation-declined = { $name } declined.
invitation-unanswered = { $name } did not answer in time.
invitation-lapsed = Nobody joined in time.
invitation-cancelled = It was canceled.
invitation-rematch = { $host } wants a rematch.
invitation-stopped = A moderator ended it.
invitation-gave-way = It stood idle, and gave way to another game.
invitation-all-declined = The others have declined.
invitation-undeliverable = Parlor could not post it, so it has ended. Ask an admin to check Parlor's permissions.
lobby-kept = Seats are kept until { $time } for: { $names }
challenge-prompt = Challenge { $name } to which game?
lobby-seated = **Seats taken: { $count } of { $size }**
lobby-deadline = Starts when full. With two or more, it starts { $when } anyway.
# Each of these is the first that a lock screen shows, beside the mentions of those whom it pings.
ping-start = { $game } is starting!
ping-resume = { $game } goes on!
ping-benched = You have been benched in { $game }. To play on, press **Join** while a seat is free.
ping-thread = Your game of { $game } is in this thread.
ping-rematch = { $host } wants a rematch of { $game }. Press **Join** to play.
ping-turn =
    { $count ->
        [one] It's your move in { $game }!
       *[other] { $game } is waiting for you!
    }
dm-game = { $game } against { $names }
dm-your-move = Your move
dm-result = The latest
dm-waiting = You have moved, and the others have yet to
dm-resigned = You have resigned from your game in { $channel }.
# A thread's name. At most 30 characters besides the member's.
thread-name = { $name }'s games
thread-name-neutral = Parlor games
thread-starting = Opening a thread…
# $thread is a link.
thread-inviting = Take a seat in { $thread }
thread-playing = Playing now in { $thread }
paused = The game is paused
pause-by-host = The host will press **Resume** when it is time.
pause-break = Time for a break! Any player can press **Resume**.
pause-all-away = Everyone is away. Any player can press **Resume**.
pause-resumes = Otherwise it goes on by itself { $when }.
pause-finishes = Otherwise it ends { $when }.
resumed = The pause is over.
benched = { $name } has been benched.
host-title = Host's controls
host-controls =
    - **Pause** stops every clock. After an hour, it counts as your **Finish**.
    - **Finish** ends the game at once, with its prizes.
    - A benched player keeps their score, and anyone can take their seat.
host-bench = Bench a player…
host-ask-finish = **Finish the night now?** It ends for everyone, and cannot go on later. Before one whole set is over, it counts for nobody.
host-ask-bench = **Bench { $name }?** Anyone can then take their seat. They keep their line on the sheet, but the night is not on their record unless they join again.
host-ask-cost = You are playing too, so **you then cannot win this night**. Most wins goes to the next player. If the night counts, you have played and lost it.

## Endings

game-over = Game over
timed-out = { $name } ran out of time.
resigned = { $name } resigned.
wins = { $name } wins!
tie = It's a tie!
tie-between = { $names } share first place.
nobody-wins = Nobody wins.
halted-by-moderator = A moderator ended this game. It has no result.
halted-undeliverable = Parlor could not post in the channel, so this game ended with no result.
halted-called-off = The event was called off, so this game has no result.
halted-gave-way = This game stood idle, and gave way to another. It does not count in the records.
not-recorded = No round was finished, so this game does not count in the records.
not-recorded-for =
    { $count ->
        [one] { $names } left in the first round, so it is not on their record.
       *[other] { $names } left in the first round, so it is not on their records.
    }
unrated-luck = Not rated: this game is mostly luck.
unrated-computer = Not rated: a computer played.
unrated-outside-servers = Not rated: only servers have ratings.
finished-early = This game was finished early. It counts as it stands.
finished-too-early = This game was finished too early to count in the records.
rating-change = Rating: { $name } { $rating } ({ $change })
past-daily-limit = Just for fun: only three games in 24 hours among the same players count for leaderboards and ratings.
past-daily-limit-forgotten = Just for fun: only three games in 24 hours against one opponent count for leaderboards and ratings. One of you has played a member who has since been forgotten, so Parlor cannot tell that it was someone else.

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } There is { $count } round.
       *[other] { $goal } There are { $count } rounds.
    }
beat-goal-highest = Make the **highest** number.
beat-goal-lowest = Make the **lowest** number.
beat-goal-closest = Get **closest** to the target.
beat-target = Target: { $number }
# Follows a number, and says how far it is from the target.
beat-away = { $distance } away
beat-exact = spot on!
beat-round = Playing round { $round } of Beat That...
beat-rolls = { $name } rolls ({ $dice })
beat-chooses = { $name } chooses { $number }
beat-rolls-and-chooses = { $name } rolls ({ $dice }) and chooses { $number }
beat-wins-round = { $name } Wins This Round!
beat-tie-round = The Players Tie This Round!
beat-some-tie-round = { $names } Tie This Round!
beat-some-tie-game = { $names } Tie This Game!
beat-has-won =
    { $count ->
        [one] { $name } has won **{ $count }** round.
       *[other] { $name } has won **{ $count }** rounds.
    }
beat-wins-game = { $name } Wins This Game!
beat-tie-game = The Players Tie This Game!
beat-other-modes = Want a say? Try `/beatthat mode:arrange` or `/beatthat mode:place`.
beat-your-dice = Your dice: **{ $dice }**
# $column is a column's name, such as "Tens".
beat-tap = Tap the die for this column: { $column }
beat-next-die = Your next die: { $die }
beat-which-column = Which column does it go in?
beat-receipt = Your number is { $number }.

## Place value

column-1 = Ones
column-10 = Tens
column-100 = Hundreds
column-1000 = Thousands
column-10000 = Ten thousands
column-100000 = Hundred thousands
column-1000000 = Millions
# In mid-sentence. One that begins a sentence is capitalized for you.
column-in-1 = in the ones
column-in-10 = in the tens
column-in-100 = in the hundreds
column-in-1000 = in the thousands
column-in-10000 = in the ten thousands
column-in-100000 = in the hundred thousands
column-in-1000000 = in the millions
worth-1 =
    { $count ->
        [one] { $count } one
       *[other] { $count } ones
    }
worth-10 =
    { $count ->
        [one] { $count } ten
       *[other] { $count } tens
    }
worth-100 =
    { $count ->
        [one] { $count } hundred
       *[other] { $count } hundreds
    }
worth-1000 =
    { $count ->
        [one] { $count } thousand
       *[other] { $count } thousands
    }
worth-10000 =
    { $count ->
        [one] { $count } ten thousand
       *[other] { $count } ten thousands
    }
worth-100000 =
    { $count ->
        [one] { $count } hundred thousand
       *[other] { $count } hundred thousands
    }
worth-1000000 =
    { $count ->
        [one] { $count } million
       *[other] { $count } millions
    }
# $parts is a list, such as "5 tens and 2 ones".
lesson-meaning = { $number } is { $parts }.
# With the same dice in a better order, the player could have made $best.
lesson-better = { $number } could have been { $best }.
lesson-misplaced = The { $die } had better odds { $place }.

## Bunco

bunco-whose = { $name } against the computer
bunco-roll = You rolled { $first } and { $second }. Your score is **{ $score }**.
bunco-prompt = **Stop** keeps this score. **Continue** rolls for a new one.
bunco-kept = { $name } keeps **{ $score }**.
bunco-all-rounds = You've played all six rounds.
bunco-computer-score = Okay, the computer's score is... **{ $score }**!
bunco-computer-roll = The computer rolled { $first } and { $second }.
bunco-win = You win!
bunco-loss = Sorry, you lose.
bonus-bunco = 🎉 **Bunco!** Both dice show the round's number: +{ $points }
bonus-pair = ✨ The dice match each other: +{ $points }
bonus-match = ✨ One die shows the round's number: +{ $points }
odds-title = Your chance of winning
odds-stop = **Stop** on { $score }: **{ $chance }**
odds-continue = **Continue**, with best play: **{ $chance }**
odds-advise-stop = The odds favor **Stop**
odds-advise-continue = The odds favor **Continue**
odds-method = Worked out from the rules, without a look at any hidden dice. A tie counts half.
# $points is a phrase, such as "12 points".
duel-leads =
    { $count ->
        [one] { $names } leads with { $points }
       *[other] { $names } lead with { $points }
    }
duel-roll = { $name } rolled { $first } and { $second }, scoring **{ $score }**
duel-prompt = Keep your score, or roll again?
duel-secret = Choices stay secret until all are in.
duel-receipt-stop = You chose **Stop**. Nobody sees that until all have chosen.
duel-receipt-continue = You chose **Continue**. Nobody sees that until all have chosen.

## Bunco night

night-set = Set { $set } of { $sets }
night-head-table = Head table
night-table = Table { $number }
night-target = Each **{ $number }** scores. The bell rings when the head table reaches 21.
night-bell = **The bell has rung!** Last turns and tie-breaks.
night-bunco = BUNCO! { $name } rolled { $number } { $number } { $number }
night-turn = { $name } to roll
# Explains the clock beside a name.
night-rolled-for = Time ran out, so their last turn was rolled for them.
night-ghosts-playing = Ghosts are playing here
night-table-done = This table is done
night-away = A ghost is keeping the seat of { $names }. Press **I'm back** to play on.
night-benched = On the bench: { $names }. Press **Join** when a seat is free.
night-result = Results of round { $round }
# $names are the two partners.
night-head-winners = { $names } win at the head table!
night-next-tables = Winners move up, the head table's losers move to the last, and partners change.
night-next-partners = Partners change for the next round.
night-prize-wins = **Most wins** ({ $count }): { $names }
night-prize-buncos = **Most Buncos** ({ $count }): { $names }
night-prize-mini-buncos = **Most mini Buncos** ({ $count }): { $names }
night-prize-traveling-die = **The traveling die**: { $names }
night-prize-losses = **Most losses** ({ $count }): { $names }
night-gave-up-the-win = Cannot win, for benching a player or finishing early: { $names }. If the night counts, they have played and lost it.
night-off-the-record = Benched, so it is not on their record: { $names }
night-sheet = Score sheet
# The heads of the sheet's columns: one or two letters each, and three for points. The legend spells them out.
night-column-wins = W
night-column-losses = L
night-column-buncos = B
night-column-mini-buncos = M
night-column-points = Pts
night-sheet-legend = W: wins · L: losses · B: Buncos · M: mini Buncos · Pts: points. A tie for most wins goes to Buncos, then to points.
# A player's private seat card. Many readers are over sixty, so keep each line short and plain.
card-partner = Your partner is { $name }
card-opponents = You play against { $names }
card-score = Us { $own } · Them { $other }
card-traveling-die = You hold the traveling die
# $points is a phrase, such as "3 points".
card-last-turn = Your last turn: **{ $points }**
card-earlier-turn = Your last turn, in round { $round }: **{ $points }**
card-rolled-for-you = Time ran out, so it was rolled for you
card-bunco = BUNCO!
card-mini-bunco = **Mini Bunco!**
card-wipeout = **Wipeout!** Your pair is back to 0.
card-your-turn = Your turn!
card-target = Each **{ $number }** scores
card-deadline = Otherwise it is rolled for you { $when }.
card-rolling = { $name } is rolling
card-won = Your pair won this round!
card-lost = The other pair won this round
card-other-tables = Other tables are finishing.
card-away = A ghost is keeping your seat
card-seated = You have your seat.
card-out-of-turn = It is not your turn just now.
card-repeated = That turn has been rolled.

## Morra

morra-opening =
    { $count ->
        [one] Guess the total of everyone's fingers. First to { $count } point.
       *[other] Guess the total of everyone's fingers. First to { $count } points.
    }
morra-has-thrown =
    { $count ->
        [one] { $names } has thrown
       *[other] { $names } have thrown
    }
morra-pick-fingers = How many fingers do you show?
morra-you-show = You show { $fingers }.
morra-pick-guess = What will the total be?
morra-possible = It can be { $low } to { $high }. Your guess locks the throw.
morra-menu = Guess { $low } to { $high }
morra-receipt = Locked in: you show **{ $fingers }** and guess **{ $guess }**.
morra-shows = { $name } shows **{ $fingers }** and guesses **{ $guess }**
morra-total = The total is { $total }
morra-correct = { $name } guessed correctly!
morra-now-has =
    { $count ->
        [one] { $name } now has { $count } point.
       *[other] { $name } now has { $count } points.
    }
morra-neither = Neither player made a correct guess.
morra-nobody = No player made a correct guess.
morra-glorious = { $name } wins a glorious victory!
morra-last-round = That was the last round, so the score decides.

## Reviews. They are kind and concrete.

review-title = Review
review-exact = Worked out exactly, from only what you could see at the time.
review-opinion = This is the `sharp` computer's opinion, from only what you could see at the time.
review-no-choices = That game ended before you had a choice to look back on.
review-unrevealed = That game ended before your throw was revealed, so there is no round to look back on.
review-made = You made { $number }
# $place is a phrase, such as "in the tens".
review-put = You put the { $die } { $place }.
review-closer = { $place } it would have left you about { $amount } closer, on average.
review-higher = { $place } it would have left you about { $amount } higher, on average.
review-lower = { $place } it would have left you about { $amount } lower, on average.
review-best-order = No order of those dice was better.
review-better-order = The same dice make { $best }, which is better by { $amount }.
# $stop and $roll are chances of winning, such as "62.46%".
review-stopped = You stopped on **{ $score }**, with a { $stop } chance of winning. Rolling again had { $roll }.
review-continued = You rolled again on **{ $score }**, with a { $roll } chance of winning. Stopping had { $stop }.
# $luck is one of the next three, and $choices one of the three after those.
review-summary = { $luck }, and { $choices }.
review-luck-good = The dice were kind to you
review-luck-average = Your luck was about average
review-luck-bad = The dice were against you
review-no-cost = every choice you made was the best there was
review-cost-a-round = the best choices would have improved your numbers by about { $amount }, on average
review-cost-in-chance = your costliest choice gave up { $amount } of winning chance
review-fingers = The fingers that you showed
review-habits = Your strongest habit
review-no-habit = Parlor found no habit: nothing stood out from chance.
review-impossible =
    { $count ->
        [one] Your own fingers ruled out { $count } guess of yours. The total is always your fingers plus the others'.
       *[other] Your own fingers ruled out { $count } of your guesses. The total is always your fingers plus the others'.
    }
review-morra-luck = As long as nobody can read you, Morra comes down to luck.
review-morra-readable = Morra is mostly luck, so mix things up and give a rival nothing to read.
habit-shows = You like to show { $number }.
habit-repeats = You show the same as last time.
habit-adds = You count up by { $number }, going round from 5 to 0.
habit-subtracts = You count down by { $number }, going round from 0 to 5.
habit-cycles = Your fingers repeat every { $number } rounds.
habit-keeps-what-scored = You stay with the fingers that you last scored with.
habit-copies-what-scored = You show the fingers of whoever scored last.
habit-copies = You copy your rival's last fingers.
habit-mirrors = You show as many fingers as your rival last kept folded.
habit-expects = You guess as if your rival will show { $number }.
habit-expects-repeat = You guess as if your rival will show the same again.
# $hits is 4 or more.
habit-evidence = That held { $hits } times out of { $chances }, where chance gives one in six.

## The daily

daily-title = Daily #{ $day }
daily-number = Number { $number } of { $numbers }
daily-how = Place three dice, one at a time, to get close to the target. Your choices are scored, not your luck.
daily-open-until = There is no clock. The day ends { $when }.
daily-repeated = That die had been placed already. This is where you are.
note-later-declined = You have declined.
later-their-move = Waiting for the others
later-your-move = Your move. Time runs out { $when }.
later-list-more = Not shown: { $count } more.
later-list-empty = None is waiting here. Send one with `/later game:`.
later-list-title = Your games for later
later-unranked = A game that is open to anyone counts only in `/stats`.
later-left-out = Left out, for not finishing: { $names }
later-lost-by-stopping = Lost by not finishing: { $names }
later-next-volley = Nobody has won yet. Press **Play** for your next five throws.
later-reminder = It is your move in the game that { $host } sent, and your time is nearly up.
later-review-menu = For { $name }: open a review…
later-review-of = This is the review that { $name } sees.
later-table-so-far = Those who have finished so far
later-own-look-again = Parlor cannot post here by itself, so press **Play** again to see what has happened.
later-own-waiting = You will be pinged when the others have played.
later-own-close = **Close**, on its card, ends it sooner.
later-own-over = The game is over, and its result is posted in its channel.
later-own-finished = You have finished: { $result }.
later-own-thrown = Your five throws are in.
later-own-stopped = Your time ran out before you finished.
later-repeated = That choice had been made already. This is where you are.
later-throw = Throw { $number } of { $throws }
later-odds-method = Against one rival who plays for the best average score. A tie counts half.
later-kept = { $score } points, from round { $round }
later-distance = { $distance } away in all
later-so-far = So far: { $distance } away in all
later-unfinished = Too few finished it, so it does not count.
later-unanswered = Nobody answered, so it does not count.
later-played = It has been played.
later-sender-reviews = After finishing, { $name } can see each finisher's choices.
later-three-days = Each move has three days.
later-closed = It is closed. Whoever had begun has ten minutes more.
later-closes = Anyone can play. It closes { $when }.
later-full = It is full, and closes { $when }.
later-have-stopped = Did not finish:
later-are-awaited = Waiting for:
later-have-thrown = Throws are in:
later-have-finished = Finished:
later-how-morra = Each makes five throws at a time. The first to 3 points wins.
later-how-bunco = Each has their own dice, and sees nobody else's. The highest kept score wins.
later-how-beatthat = Five numbers, with the same targets and dice for all. The least total distance wins.
later-ping = { $host } challenges you to { $game }. Play whenever you like, within three days.
later-open = { $host } challenges anyone.
later-named = { $host } challenges { $name }.
later-title = { $game }, played later
daily-over = That day has ended, and a new puzzle is waiting.
daily-streak =
    { $count ->
        [one] Streak: **{ $count }** day
       *[other] Streak: **{ $count }** days
    }
daily-last-number = Choices are scored, not luck. Your last number: { $made }
daily-place = Place so far: **{ $place }** of { $finishers }
daily-next = The next puzzle comes { $when }.
daily-scoring = A choice earns 2 if it is within 1 of the best on average, and 1 if within 20.
daily-sealed = Others may have yet to play, so the seed stays secret until the day ends { $when }.
daily-best = Yesterday's best, with { $score }: { $names }
daily-more-finishers =
    { $count ->
        [one] { $count } more finished.
       *[other] { $count } more finished.
    }
daily-server-streak =
    { $count ->
        [one] This server's streak: **{ $count }** day
       *[other] This server's streak: **{ $count }** days
    }

## Tournaments and dates

tournament-name = { $game } tournament
event-host = Hosted by { $name }
event-host-left = ⚠️ The host has left the server. A moderator can press **Host**, then **Hand over**.
event-waiting-list = Waiting list: { $names }
event-pings = Join to be pinged before it starts, and when it does.
event-lapses = It starts when full, or when the host presses **Start**. Otherwise it lapses { $when }.
event-starting = Starting now…
event-waiting = It is time, but this channel is busy. It starts as soon as the channel is free.
event-begun = It has begun, here in this channel.
event-begun-in = It has begun in { $thread }.
event-next-follows = The next date is announced when this one is over. **Cancel** ends the series, and not this game.
event-too-few = Too few joined, so it has lapsed. It needs { $count } players.
event-not-started = It was not started within an hour, so it has lapsed.
event-missed = Sorry, it was missed: Parlor was down, or this channel never came free.
event-cancelled = It was canceled.
schedule-host = Host: choose an event…
schedule-stuck = ⚠️ Discord refuses Parlor's messages there. Ask an admin to check its permissions.
schedule-next = Next: { $when }
schedule-waiting = Waiting for its channel
schedule-open = Sign-up is open. It lapses { $when }.
done-hand-over = They have been asked, and the host will be pinged with the answer.
done-remove = They are off the list.
done-move = It has been moved to { $when }.
ask-hand-over = Ask { $name } to take over as host? Nothing changes until they accept.
ask-remove = Remove { $name }? They are told so in the channel, and cannot sign up for it again.
ask-skip = Skip this date? Everyone on the list is pinged, and its sign-ups are lost. The next is **{ $when }**.
ask-move = Move it to **{ $when }**? Everyone on the list is pinged, and no other date shifts. Moves left after this: { $left }.
choose-host = Who is to host?
choose-to-remove = Who is to be removed?
move-example = March 20 8pm, or 9pm for the same day
move-label = New day and time
move-title = Move this date
panel-hand-over = **Hand over** asks someone who has joined to host.
panel-remove = **Remove** takes someone off the list.
panel-skip = **Skip** drops this date, and the series goes on.
panel-move = **Move** gives it another time, and keeps its sign-ups.
own-asked = You will be asked the day before each date, while you are a regular.
own-unasked = You will not be asked about this series again. If you have joined a date, you keep your seat and its reminders.
own-cannot-come = Noted: you are not on the list. **Join** puts you on it if that changes.
notice-offer-declined = { $name } would rather not host, so nothing has changed.
notice-new-host = { $name } is the host now.
notice-was-offered = { $name } was asked to take over as host.
notice-offered = { $name } asks you to take over as host.
notice-removed = { $name } has taken you off the list.
notice-skipped = { $name } has skipped this date.
notice-moved = { $name } has moved it to { $when }. Your sign-up stands.
notice-day-before = It is on { $when }, and { $count } of { $size } seats are taken. Are you coming?
event-skipped = This date was skipped.
event-unplayable = It was called off, since Parlor could not make threads for its matches, or post in them. Its permissions here, or Discord's limit on threads, may be why.
event-series-ended = That makes three in a row, so the series has ended.
notice-promoted = A seat has come free, and it is yours. See you on { $when }!
notice-reminder = It starts { $when }.
notice-too-few = It needs { $count } players, so bring a friend.
notice-matches = It has begun! Each match pings its players in a thread.
notice-unseated = It has begun, and no seat came free for you. Sorry!
notice-unseated-night = It has begun, and no seat came free for you. If a ghost has a seat, **Join** on the board gives it to you.
notice-cancelled = { $name } has canceled it.
notice-series-cancelled = { $name } has canceled its later dates.
notice-deleted = Its announcement was deleted, so it will not take place.
notice-series-over = The series is over.
notice-series-goes-on = The series goes on with its next date.
# A link to the announcement.
notice-link = Details
tournament-final = The final
tournament-semifinals = Semifinals
tournament-matches = Matches
tournament-byes = With a bye
tournament-standings = Points (and opponents' points, which break ties)
tournament-next-round = The next round starts when all of these are over.
tournament-page = Page { $page } of { $pages }
tournament-over = Final standings
tournament-won = { $name } wins the tournament!
tournament-no-champion = Nobody who had turned up for a match was left at the end, so there is no champion.
invitation-match = { $one } plays { $other }!
ping-match = Your tournament match of { $game } is here. Press **Ready**.
match-awaited =
    { $count ->
        [one] { $names } has yet to press **Ready**
       *[other] { $names } have yet to press **Ready**
    }
match-deadline = Time runs out { $when }. **If you have not pressed Ready by then, you are out of the tournament.**
match-absent =
    { $count ->
        [one] { $names } did not play.
       *[other] { $names } did not play.
    }
match-halted = It was stopped before it began.
match-over = The tournament is in { $channel }.
match-goes-on = { $name } goes on to the next round and will be pinged, unless they have withdrawn.
match-is-out = { $name } is out of the tournament.
match-missed-final = { $name } missed the final or left it, and so has not won.
match-plays-no-more = { $name } plays no more rounds, and keeps their score.
match-is-champion = 🥇 { $name } has won the final!
match-is-second = 🥈 { $name } takes second place.
match-has-finished = { $name } has played every round.
match-tie-replayed = A tie is replayed, so you will both be pinged again.
match-tie-by-seed = That was the last replay, so the higher seed takes the match.
match-again = This match will be played again, and you will both be pinged.
match-between = { $one } vs. { $other }
match-beat = { $winner } beat { $loser }
match-tied = { $one } and { $other } tied
match-both-out = { $one } and { $other } are both out
match-replay = replay after a tie
match-no-thread = waiting for a thread
own-not-in = You are not signed up for this one.
own-left = You are off the list.
ask-cancel-matches = Cancel it? This stops every match, and nobody wins. It cannot be undone.
ask-cancel = Cancel it? Its sign-ups ({ $count }) are lost. It cannot be undone.
ask-cancel-series = **This ends the whole series**, and no later date is announced.
ask-withdraw = Withdraw? You give up your place in every later round, and cannot come back.
ask-after-move = It has been moved since that message, so nothing was changed. Can you come at this time?
own-in = You're in! You will be pinged for your first match.
own-in-on-date = You're in! See you on { $when }.
own-waiting-list = It is full, so you are number { $place } on the waiting list. You will be pinged if a seat comes free.
own-playing = You play { $name } now, in { $thread }.
own-no-thread = You play { $name } as soon as there is a thread for it. You will be pinged.
own-withdrawing = You have withdrawn, so this match is your last. `/game quit` there gives it up.
own-withdrawn = You have left this tournament, or missed a match, and have no more to play.
own-knocked-out = You have been knocked out. Thanks for playing!
own-bye = You have a bye this round, which counts as a win.
own-awaiting-round =
    { $count ->
        [one] You will be pinged for the next round, after { $count } more match ends:
       *[other] You will be pinged for the next round, after { $count } more matches end:
    }
own-awaiting-result =
    { $count ->
        [one] You have played all your matches. The result waits for { $count } more:
       *[other] You have played all your matches. The result waits for { $count } more:
    }
schedule-title = Coming up
schedule-empty = Nothing is planned. Add `starts:` to `/tournament` or `/bunco mode:party` to announce a date.
schedule-incomplete = Discord did not say which other channels you can see, so any events there are left out. Try again in a moment.
schedule-now = Under way
# These are shown as suggestions too: 100 characters at most, with no markup.
time-as-read = { $weekday }, { $month } { $day } at { $time } ({ $zone })
time-unreadable = Parlor cannot read that time. Try 20:00, friday 8pm, in 2h or 2027-01-08 20:00.
time-ambiguous-hour = That hour is ambiguous. Write 7:30pm or 19:30 for the evening, and 7:30am for the morning.
time-ambiguous-date = That date is ambiguous. Write it like April 3 8pm, or 2027-04-03 20:00.
time-missing = That is a day with no time. Add one, as in friday 8pm.
time-no-zone = Which time zone? Add one, as in 8pm ET or 20:00 Berlin, or have an admin set /settings timezone.
time-clocks-change = The clocks change then, so that time comes twice or not at all. Pick another.
time-past = That time is in the past. Unless you add a zone, it is read in the server's.
time-too-far = That is over { $days } days off. Pick an earlier date.
refusal-no-such-zone = Parlor knows no such time zone. Pick one from the list, or type a large city, `ET` or `UTC+2`.
refusal-every-needs-repeat = To hold it every week, add `repeat:weekly`. To hold it once, leave out "every".
zone-now = { $zone } (now { $time })

## The words of a typed time. No word may mean two things in one language. The first spelling is shown, and _ joins the
## words of a phrase. The clock is 12 where 7:30 can be the evening. The numbers are 1 to 20, 30, 40 and 50. Each line of
## when-words names a meaning in src/when/words.rs, and can be left out.

when-clock = 12
when-weekdays = Monday mon, Tuesday tue tues, Wednesday wed weds, Thursday thu thur thurs, Friday fri, Saturday sat, Sunday sun
when-months = January jan, February feb, March mar, April apr, May, June jun, July jul, August aug, September sep sept, October oct, November nov, December dec
when-numbers = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty
when-words =
    ordinal: st nd rd th
    today: today
    tonight: tonight tonite
    tomorrow: tomorrow tmrw tmr tomorow tommorow
    day-after-tomorrow: day_after_tomorrow
    this: this this_coming coming
    next: next
    next-week: next_week
    every: every each
    am: am a_m
    pm: pm p_m p
    morning: morning in_the_morning
    noon: noon midday
    afternoon: afternoon in_the_afternoon
    evening: evening in_the_evening
    night: night in_the_night
    midnight: midnight
    oclock: o_clock oclock
    clock-or-span-hours: h
    half: half
    quarter: quarter
    past: past after
    to: to
    and: and
    in: in
    from-now: from_now later
    weeks: weeks week
    days: days day
    hours: hours hour hrs hr
    minutes: minutes minute mins min m
    a: a an
    at: at t
    the: the
    link: on of
    about: about around approx approximately roughly ish sharp exactly

## Private notes

note-working = One moment, Parlor is working on that.
note-on-its-way = Done. The channel will show it in a moment.
note-series-ended = The series has ended. This game plays on.
note-dms-on = Check your DMs. Your picker and each result will go there for the rest of this game.
note-dms-off = No more DMs for this game. Play on in the channel.
note-dms-failed = Parlor could not DM you, so play here. To use DMs, allow them in this server's privacy settings.
note-seat-kept = You have left the game, and it goes on. **I'm back** returns you to your seat. To end it for everyone, the host takes their seat, presses **Host**, and then **Finish**.
note-cannot-post = Parlor cannot post for everyone here, so the game has ended. Try another channel, or ask an admin to add Parlor to the server.
note-game-lost = Sorry, a fault on Parlor's side has ended a game or an event here. It cannot go on, and has no result. You can start a new one.

## Refusals. Each says what to do next.

refusal-unknown = Parlor does not know that button or command. Try `/help`.
refusal-unreadable = Sorry, Parlor could not read what Discord sent, so nothing changed. Try again, and tell whoever runs Parlor if it keeps happening.
refusal-stale = That button belongs to an earlier moment in the game. Use the newest message, or `/game show`.
refusal-no-game = No game is being played here. Start one with `/beatthat`, `/bunco` or `/morra`.
refusal-game-over = That game is over. Start another with `/beatthat`, `/bunco` or `/morra`.
refusal-busy = This channel already has a game, with { $names }. Wait for it to end, or start yours in a thread.
refusal-busy-dm = This chat already has a game. Wait for it to end, or leave it with `/game quit` if it is yours.
refusal-busy-until = This channel already has a game, with { $names }. Their time runs out { $when }. Wait for the game to end, or start yours in a thread.
# Follows a refusal for a busy channel.
refusal-partly-saved = The other settings were saved.
refusal-no-thread = Parlor could not make you a thread. It needs the Create Public Threads permission, and the right to post.
refusal-thread-cap = Parlor could not make you a thread: this server has as many active ones as Discord allows.
refusal-thread-wait = Discord would not make you a thread just now. Try again in a few minutes.
refusal-thread-starting = Your last game is still getting its thread. Give it a moment.
refusal-playing-in-thread = You already have a game in { $thread }. Finish it, or use `/game quit` there.
refusal-too-many-games = Parlor is hosting as many games as it can. Please try again in a few minutes.
refusal-too-fast = That is a lot of commands at once. Please slow down, and try again in ten seconds.
refusal-overloaded = Parlor is too busy just now, so that changed nothing. Please try again in a moment.
refusal-backlog = Parlor is still posting earlier games in this channel. Try again in a moment, or play in a thread.
refusal-not-playing = You are not in this game. Start your own in a thread or another channel.
refusal-not-joined = You have no seat yet. Press **Join** to take one.
refusal-sitting-out = You are sitting this game out. Press **I'm back** or **Join** if the board offers it, or play in the next game.
refusal-not-awaited = It is not your move just now. The newest message shows who is awaited.
refusal-already-seated = You already have a seat in this game. The newest message shows what comes next.
refusal-already-left = You have left this game already. It goes on without you.
refusal-no-ghosts-seat = Every seat has a player just now. Wait for a ghost to take one over, and then press **Join**.
refusal-seats-kept = These seats are kept for the last game's players. Any that are left open to everyone { $when }.
refusal-nobody-else-here = Nobody else can see this DM. Challenge them in a channel that you share, or leave out `opponent` to play the computer.
refusal-opponent-cannot-see = That member cannot see this channel. Challenge them in one that they can.
refusal-several-games = You are playing here in several games: { $channels }. Use `/game quit` in the channel of the one that you mean.
refusal-too-few = A game needs two players. Wait for someone to join, or press **Add computer**.
refusal-not-host = Only the host, { $name }, can do that. Ask them, or start your own game in a thread.
refusal-host-only = That is for the host, { $name }, or a member with Manage Messages. Ask one of them.
refusal-not-challenged = Only { $name } can answer this challenge. Give them a moment, or start another game in a thread.
refusal-not-your-rematch = Only those who played can start it again. Start your own game with `/beatthat`, `/bunco` or `/morra`.
refusal-not-your-review = A review is of your own choices, and you were not in that game. Try `/daily` or `/beatthat mode:place`.
refusal-not-moderator = Ending other people's games needs the Manage Messages permission. Ask a moderator, or play in a thread.
refusal-not-manager = Settings need the Manage Server permission. Ask an admin.
refusal-challenged-self = You cannot challenge yourself. Pick another member, or pick Parlor to play the computer.
refusal-challenged-bot = Other bots cannot play. Pick a member, or pick Parlor to play the computer.
refusal-foreign-option = `{ $option }` does not apply in this mode. Leave it out, or see `/help` for the mode that has it.
refusal-option-of-other-game = `{ $option }` is an option of { $game }, which you start with `{ $usage }`. Use that, or leave `{ $option }` out.
refusal-option-range = `{ $option }` must be { $min } to { $max } in this mode. Pick another number, or see `/help`.
refusal-option-value = Parlor does not know that value for `{ $option }`. Pick one from the list.
refusal-opponent-and-players = `opponent` challenges one member, and `players` opens a lobby. Use one or the other.
refusal-level-without-choices = The computer makes no choices in this mode, so `level` would do nothing. Leave it out, or see `/help` for a mode with choices.
refusal-level-without-computer = `level` sets the computer's strength, but you are challenging a member. Leave one of them out.
refusal-record-gone = That game's record is no longer kept. Start a new game with `/beatthat`, `/bunco` or `/morra`.
refusal-either-or = `{ $one }` and `{ $other }` rule each other out. Use one of them.
refusal-cannot-post = Parlor cannot post by itself in { $channel }. It needs View Channel and Send Messages there. Ask an admin for those, or use another channel.
refusal-not-posted = Discord did not confirm Parlor's message. If it is not there, try again in a minute.
refusal-already-shared = That daily has been shared, or is on its way. Come back tomorrow for the next!
refusal-no-daily = Parlor has no finished try of yours for that day. `/daily` opens today's puzzle.
refusal-daily-needs-channel = The daily's post is off. To turn it on, choose a channel with `/settings daily-channel:`.
refusal-daily-used = You have had today's one try, which was erased when you asked to be forgotten. The next daily opens on { $when }.
refusal-repeat-without-start = `repeat` needs a first date. Add one with `starts`.
refusal-not-a-text-channel = A tournament makes threads, so it needs a text channel, and not a thread, a forum post or a voice chat. Try it in one.
refusal-member-may-not-make-threads = A tournament makes threads, so you need the Create Public Threads permission here. Ask a moderator to host it.
refusal-parlor-may-not-make-threads = Matches are played in threads, so Parlor needs Create Public Threads and Send Messages in Threads here. Ask an admin.
refusal-tournament-here = This channel already has a tournament, now or within the hour: see `/schedule`. Join that one, use another channel, or give yours a date with `starts`.
refusal-tournament-thread = This thread is kept for a tournament's matches. Start your game in the channel.
refusal-too-many-events = This server already has { $count } events, which is the most. `/schedule` lists those in channels that you can see.
refusal-event-over = That event is over. `/schedule` shows what is coming up.
refusal-later-over = That game is over. `/later` lists the ones that are waiting.
refusal-later-rival-gone = Parlor has forgotten your rival, at their request. Send a new game with `/later`.
refusal-later-sender-only = That is for whoever sent the game, once they have played their own side.
refusal-later-begun = You have begun, so it is too late to decline. Press **Play** to go on.
refusal-later-closed = That game takes no more players. Send one of your own with `/later`.
refusal-later-not-yours = That button is for someone else. Send a game of your own with `/later`.
refusal-later-sent-already = That game has been sent already. `/later` lists yours, or sends a new one.
refusal-later-too-many = You have sent { $count } games that are still waiting, which is the most. Send another when one is over.
refusal-later-nobody-here = Nobody else can see this DM. Use `/later` in a channel or a DM that you share with them.
refusal-later-bot = Bots do not play later. Name a member, or use the game's own command to play the computer now.
refusal-later-self = You cannot challenge yourself. Name someone else, or leave out `opponent` to let anyone play.
refusal-later-needs-game = Add `game:` too, to say what to play.
note-form-too-late = Parlor was too slow to open the form. Press the button again.
refusal-not-offered = That question is for someone else, or no longer stands. The announcement shows who hosts.
refusal-already-offered = They have been asked already. Wait for their answer, or ask someone else.
refusal-removed-by-host = You were taken off this list, so you cannot join it again. Ask its host why.
refusal-no-guests = Nobody but the host is on the list. Whoever is to take over must first press **Join**.
refusal-no-longer-listed = That member is not on the list now, or is its host. Press **Host** for the list as it stands.
refusal-past-next-date = The series' next date is { $when }. Move this one to an earlier time, or **Skip** it.
refusal-already-at-that-time = It is set for that time already.
refusal-moved-enough = This date has been moved three times, which is the most. Skip it or cancel it instead.
refusal-events-for-moderators = In this server, only members with Manage Messages host tournaments and dates. Ask one of them.
refusal-hosting-enough = You host { $count } events here already, which is the most without Manage Messages. `/schedule` lets you cancel one, or hand it over.
refusal-title-too-long = A title can have up to { $count } characters. Shorten it.
refusal-title-needs-start = `title` names a date, so add `starts:` too, or leave `title` out.
refusal-unseen-event = Parlor cannot tell that you can see that event's channel. Use the buttons on its announcement.
refusal-sign-up-closed = The sign-up has closed. The announcement shows what is happening now.
refusal-sign-up-full = The seats and the waiting list are both full. Press **Join** again if somebody leaves.
refusal-not-signed-up = You are not on the list. Press **Join** to take part.
refusal-too-few-entrants = A tournament needs three players. Wait for more, or press **Join** yourself.
refusal-already-ready = You are ready. The match starts when your opponent is.
refusal-in-a-tournament = You are in a running tournament in { $channel }, or still in its standings. Try again once it is over.
refusal-about-to-play = A game of yours is due to start in { $channel }. Try again once it is over.
refusal-servers-only = That works only in a server that has added Parlor. Try it there.
refusal-still-playing = You are in a game in { $channel }. Try again once it is over. `/game quit` there gives it up.
refusal-game-goes-on = You have left the game in { $channel }, but it is still being played, and your part is stored when it ends. Try again then.
refusal-store-down = Parlor cannot reach its records just now, so that may not have gone through. Try again in a moment: no move counts twice.
refusal-broken = Something went wrong on Parlor's side. Try again, or use `/game show` to see where the game stands.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provisional)
stats-title = Statistics
stats-empty = { $name } has no results here yet. `/beatthat`, `/bunco` or `/morra` will soon change that!
stats-empty-game = { $name } has no results here yet in { $game }. `{ $command }` will soon change that!
stats-played =
    { $count ->
        [one] { $name } has played **{ $count }** game.
       *[other] { $name } has played **{ $count }** games.
    }
stats-tally = Won **{ $won }** · Lost **{ $lost }** · Tied **{ $tied }**
stats-streak = Streak **{ $streak }** · Best streak **{ $best }**
stats-buncos = Buncos rolled: **{ $count }**
stats-titles = Tournaments won: **{ $count }**
stats-nights = Nights played **{ $played }** · Nights won **{ $won }** · Rounds won **{ $rounds }**
stats-against-you = Against you: { $tally }
stats-daily = Dailies finished **{ $finished }** · Average **{ $average }**
stats-daily-streak = Daily streak **{ $streak }** · Longest **{ $best }**
stats-no-daily = { $name } has not finished a daily here yet. `/daily` opens today's!
leaderboard-daily-empty = Nobody is here yet. Finish a `/daily` to get on the board!
leaderboard-daily-unranked = { $name }, finish a `/daily` to get a place.
leaderboard-by-points = Ranked by points from finished dailies.
chart-results =
    { $count ->
        [one] The chart shows the latest game: up for a win, down for a loss.
       *[other] The chart shows the latest { $count } games, oldest first: up for a win, down for a loss.
    }
chart-rating = The line is the { $game } rating.
period-week = This week
period-month = This month
period-year = This year
period-last-week = Last week
period-last-month = Last month
period-all = All time
leaderboard-title = Leaderboard
leaderboard-empty = Nobody is here yet. Beat another member to get on the board!
leaderboard-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
leaderboard-own = { $name }, your place is **#{ $place }**.
leaderboard-unranked = { $name }, beat another member to get a place.
leaderboard-by-wins = Ranked by wins against members.
leaderboard-by-rating = Ratings come first, once { $count } rated games have settled them. Everyone else follows, by wins.
# Of a weekly or monthly leaderboard. Here $when has a date too.
leaderboard-ends = It starts afresh { $when }.
leaderboard-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
leaderboard-nights = Nights { $nights } · Buncos { $buncos }
leaderboard-by-rounds = Ranked by rounds won in nights with other members.
leaderboard-night-empty = Nobody is here yet. `/bunco mode:party` hosts a night!
leaderboard-night-unranked = { $name }, win a round in a night with another member to get a place.
leaderboard-past-empty = Nobody got on this board.
leaderboard-past-unranked = { $name }, you are not on this board.
champions-of = Champions of { $month }
champions-month = { $month } { $year }
champions-tournaments = Tournaments won
champions-none = There are none yet. Each month's leaders appear here once it is over, and so do the winners of tournaments.
settings-title = Server settings
settings-turn =
    { $count ->
        [one] Time for a turn: **{ $count }** second
       *[other] Time for a turn: **{ $count }** seconds
    }
settings-turn-exception = This does not apply to a Bunco night, which has its own `turn-seconds`.
settings-language = Language of public messages: **{ $language }**
settings-language-auto = Same as the server
settings-timezone = Time zone: `{ $zone }`
settings-no-timezone = Time zone: **not set**, so days turn at midnight `UTC`
settings-events-moderators = Tournaments and dates: only moderators may host
settings-events-everyone = Tournaments and dates: anyone may host
# $mode is one of the next three.
settings-threads = Games in threads: **{ $mode }**
settings-daily = Channel for the daily: **{ $channel }**
threads-busy = when the channel is busy
threads-always = always
threads-never = never
settings-saved = Saved. A game that has begun keeps its turn length and language.
settings-how = Choose below, or give an option to `/settings`.
settings-channels = To keep Parlor's commands to some channels, open **Server Settings › Integrations › Parlor** in Discord.
settings-daily-stopped = ⚠️ That post has stopped, since Discord refused it for 14 days. Check Parlor's permissions there, and choose the channel again.
settings-hidden = Hidden from boards and posts: { $names }
set-up-zone = Time zone
set-up-other-zone = Another…
set-up-zone-label = A large city, or UTC+2
set-up-daily = Channel for the daily
set-up-threads = When games get threads
set-up-events = Who may schedule
preferences-title = Your preferences
preferences-reminders = Reminders: **{ $state }**
preferences-dms = Play in DMs: **{ $state }**
preference-on = on
preference-off = off
preferences-saved = Saved for every server. A change to `dms` applies from your next game.
preferences-how = To change one, use `/preferences` with `reminders` or `dms`.
privacy-export = This is what Parlor has stored about you. Of your profile it keeps only your name, and it stores no messages. Details of a game are kept for { $days } days. Your name and totals stay until you use `/privacy forget`.
privacy-export-cut = To fit in a message, it has the details of only your latest { $kept } games. Older games left out: { $older }. Your totals count them all.
privacy-confirm = This erases your name, preferences, totals, dailies, streaks and ratings in every server, and takes you out of past games. Your opponents keep their own totals. It takes you off every sign-up, withdraws your open invitations, and cancels the events that you host. You can lose a `/later` game that you have begun. If you have begun today's daily, you get no second try. **It cannot be undone.**
privacy-forgotten = Done. Parlor has forgotten you.
privacy-copy = After an upgrade or a restore, Parlor keeps a copy of its database from before. What that holds about you stays until it deletes itself, on { $when }.
verify-title = Check this game
verify-seed = Seed: `{ $seed }`
verify-seal = Seal: `{ $seal }`
verify-how = The seal on the first message is the start of the seed's SHA-256. `parlor verify { $file }` replays the attached record.
verify-moves = The attached record has every throw, in the order made. `parlor verify { $file }` replays it, and checks the result.
verify-moves-seed = In this game only a computer player draws on the seed.
verify-limits = This proves that the dice were fixed before any choice, not that the seed was drawn honestly.

## Help

help-title = Welcome to Parlor
help-start = Start a classic game here:
help-menu = Rules and more…
help-commands = `/game show` brings the board back, and `/game quit` resigns. A channel holds one game at a time, and each thread can have its own.
welcome = Hello! Parlor hosts quick games for this server: press one to play it now, or type `/help` for more. An admin can press **Set up** to choose a time zone and a channel for the daily puzzle.
help-more =
    📬 `/later` plays any of them when each of you has time.
    🏟️ `/tournament` runs a cup, and `/schedule` shows what is planned.
    🏆 `/leaderboard` and `/stats` show who is ahead.
# The topics of the menu, besides the games.
help-topic-overview = All games
help-topic-friends = Playing with friends
help-topic-later = Playing later
help-topic-tournaments = Tournaments
help-topic-dates = Planning a game night
help-topic-standings = Stats and ratings
help-topic-fairness = Checking the dice
help-topic-server = For moderators
help-topic-privacy = Your privacy
help-friends =
    To challenge someone, tap their name, then **Apps › Challenge**.
    If the channel has a game already, yours gets a thread, where the server allows it. Your later games use the same thread.
    Parlor pings you when a game that you waited for starts, and halfway through a turn that could cost you the game, at most twice a game. `/preferences` turns those pings off, or moves your secret choices to your DMs.
    If Parlor or Discord goes down, your game waits, and you get a fresh turn.
help-tournaments =
    `/tournament` opens a sign-up for 3 to 64 players of Morra, Bunco duels, or Beat That with a target. The host need not play, and presses **Start**.
    Matches are played at the same time, in threads. When you are pinged, press **Ready** within one turn, or you are out. **My match** says what you are waiting for.
    - `format:knockout` seeds by rating. A tie is replayed up to three times, and then the higher seed goes on.
    - `format:swiss` has everyone play every round, against equal scores. A win or a bye scores 1, and a tie ½.
    You and Parlor both need Create Public Threads. The host or a moderator can **Cancel** at any time.
help-dates =
    Add `starts:` to `/tournament` or `/bunco mode:party`, and Parlor announces it now and begins it then. `title:` names it. Type `20:00`, `friday 8pm` or `in 2h`, up to 60 days ahead, in the server's time zone, or add one: `8pm ET`, `20:00 Berlin`.
    Those who **Join** are pinged the day before, 15 minutes before, and at the start. Once it is full, there is a waiting list.
    `repeat:` announces the next date each week or month, and asks its regulars the day before. **Host** can move, skip, hand over or cancel it, and remove a player. `/schedule` lists what is coming.
help-later =
    `/later` is for people who are never online together. Each plays their side in private, with three days for each move, and the result comes when all are in.
    - **Beat That:** five numbers, with the same targets and dice for all. The least total distance wins.
    - **Bunco:** your own dice, and nobody else's score to go by.
    - **Morra:** five throws at a time, until someone has 3 points.
    With no `opponent`, anyone can press **Play**: one rival in Morra, and up to 30 in the others. If you begin against a named rival and stop, you can lose. A bare `/later` lists your games.
help-standings =
    `/stats` shows anyone's results in this server, and `/leaderboard` who is ahead this week, this month or of all time.
    `period:` also takes `year`, `last-week` and `last-month`. Bunco nights have their own board, `game:night`. **Champions** lists each past month's winners.
    Games of skill between members are rated: Morra to 2 points or more, Bunco duels, and Beat That with `mode:place`. Everyone starts at 1000. Only the first three games in 24 hours among the same players count for ratings and leaderboards.
    Quitting or timing out is a loss once a round has finished. In a duel or `mode:place`, it is a loss from the start.
    After a game with choices, **Review** privately shows what each of yours was worth. In Morra it looks for your habits.
help-fairness =
    Every game's dice are fixed before anyone moves. Its first message shows a **seal** in small print, which is a fingerprint of those dice.
    At the end, **Verify** gives you the seed behind the seal, and a record that anyone can replay. The computer never sees your move before it has made its own.
help-server =
    `/game end` ends a channel's game with no result. It needs Manage Messages.
    `/settings` sets the time for a turn, the language of public messages, the time zone, and when games get threads. It needs Manage Server. For threads, Parlor needs Create Public Threads.
    `/settings daily-channel:` posts each new day's puzzle in a channel, and `daily-off:true` stops that.
    That channel also gets each month's champions. `/settings hide:` takes a member off the boards and posts, and `unhide:` puts them back.
help-privacy =
    Parlor stores your Discord id, your name in each server where you have played, your results and your preferences. It cannot read your messages.
    `/privacy export` sends you a copy, and `/privacy forget` erases it.
help-beatthat =
    Each round, everyone rolls dice and makes a number from them. The best number scores a point, and a shared best scores nothing. Most points wins.
    ### Example
    You roll 2 and 5, which make **52**. The computer rolls 4 and 1, which make **41**. The point is yours.
    ### Modes
    - `mode:auto` is the classic: the dice arrange themselves.
    - `mode:arrange` has you tap your dice into order.
    - `mode:place` gives you one die at a time. Fix each in a column before you see the next.
    ### Options
    - `opponent` challenges a member. `players` opens a lobby for 2 to 8.
    - `dice` is 2 to 7, `rounds` is 1 to 10, and `goal` is `highest`, `lowest` or `closest`, which rolls a target for each round and takes up to 5 dice.
    - `level` sets the computer's strength in `arrange` and `place`.
help-bunco =
    You and the computer each roll two dice, for up to six rounds. Its dice stay hidden. **Stop** compares this round's scores. **Continue** gives up your score for a new roll: scores do not add up.
    ### Scoring
    Add the dice, then the first bonus that fits:
    - **+21** if both show the round's number
    - **+5** if they match each other
    - **+1** if one shows the round's number
    ### Example
    In round 2, a 2 and a 6 score 8 + 1 = **9**. Press **Odds** to see whether that is worth keeping.
help-bunco-duel =
    `opponent` challenges a member, and `players` opens a lobby for 2 to 8. Scoring is the same, but everyone's dice are open. Choose in secret: **Stop** keeps your score while the others roll on. The highest score wins, and the duel ends as soon as the last one rolling is ahead. `level` sets the computer's strength.
    ### Example
    You keep **11**. Your rival continues, and now needs 12 or more.
help-bunco-night =
    `mode:party` seats 2 to 24 `players` at tables of four, in pairs. Ghosts fill empty seats, and latecomers may **Join** in their place. Six rounds make a set, and `sets` is 1 to 4.
    - **Roll** plays your whole turn: three dice, until a roll scores nothing.
    - Each die with the round's number scores 1, and three of another number 5. Three of the round's number are a **Bunco**: 21.
    - The bell rings when a pair at the head table reaches 21. Winners move up a table, and partners change.
    - After 20 seconds (`turn-seconds`) your turn is rolled for you. Miss two in a row, and a ghost plays until you press **I'm back**.
    - Your private card shows your partner, the score and your dice. **My seat** brings it back.
    - **Host** lets the host pause, finish, or bench a player. There is a break between sets.
    - A host who benches an active player or finishes early cannot win, and a night is not on a benched player's record.
    - With `wipeouts:true`, three 1s after round 1 erase your pair's points for that round.
    - Prizes go to most wins, Buncos, mini Buncos and losses. The latest Bunco takes the traveling die.
    ### Example
    In round 3 you roll 3 3 5, then 3 1 6, then 2 4 4. That is **3** points for you and your partner.
help-morra =
    Each round, everyone secretly shows 0 to 5 fingers and guesses the total. Each right guess scores a point. First to 3 points wins.
    Pick your fingers, then your guess. **Throw** opens a new picker at any time, and **Use DMs** sends it to your DMs instead.
    ### Example
    You show 3 and guess 4. Your rival shows 1 and guesses 8. The total is **4**, so the point is yours.
    ### Options
    - `opponent` challenges a member. `players` opens a lobby for 2 to 8.
    - `points` is the target, 1 to 10.
    - `level` sets the computer's strength. `easy` has a habit to spot, and `sharp` learns yours. By itself, it starts a game against the computer.
help-daily =
    `/daily` is one puzzle a day, the same for the whole server. You play in private, with no clock and one try, and can come back to it until midnight.
    Make five numbers of three dice, each as close to its target as you can. Fix each die in a column before you see the next.
    ### Scoring
    Choices are scored, not luck, so knowing the dice is no help.
    - 🟩 **2** if your column is, on average, within 1 of the best
    - 🔶 **1** if it is within 20
    - 🔴 **0** otherwise
    ### Example
    The target is **425**, and your first die is a 4. In the hundreds it earns 2.
    Finish each day to build a streak. **Review** explains your choices, and **Share** posts your marks without giving anything away. `/leaderboard game:daily` adds up the points.

## Command descriptions: 100 characters at most. Names of commands and options are not translated.

command-beatthat = Roll dice and make the best number
command-bunco = Roll for the best score, or host a Bunco night
command-morra = Show fingers in secret and guess the total
command-daily = Play today's puzzle: five targets and one try
command-game = Manage this channel's game
command-game-show = Post the live board again
command-game-quit = Resign from this channel's game
command-game-end = End this channel's game with no result (needs Manage Messages)
command-help = Learn how to play
command-stats = Show a member's results and rating
command-leaderboard = Show this server's best players
command-settings = Show or change Parlor's settings for this server
command-preferences = Show or change your reminders and DMs
command-privacy = See or erase what Parlor stores about you
command-privacy-export = Get a copy of what Parlor stores about you
command-privacy-forget = Erase what Parlor stores about you
# An item in a member's Apps menu: 32 characters at most.
command-challenge = Challenge
option-opponent = The member to challenge
option-players = Open a lobby for this many players
option-mode = How to play
option-dice = Dice for each player (usually 2)
option-rounds = Rounds to play (usually 5)
option-goal = Which number scores
option-level = The computer's strength
option-sets = Sets of six rounds in a Bunco night (usually 1)
option-bunco-turn-seconds = Seconds for a turn in a Bunco night (usually 20)
option-wipeouts = In a Bunco night, three 1s erase a pair's points for the round
option-points = Points needed to win (usually 3)
option-game = Which game
command-later = Play when each of you has time, or list your waiting games
option-member = Whose results (usually yours)
option-period = Which stretch of time
option-turn-seconds = Seconds allowed for a decision (0 restores the default)
option-language = The language of public messages
option-timezone = Where days turn at midnight, such as America/Chicago or Europe/London
option-threads = When a new game gets a thread of its own
option-reminders = A ping when your game starts, and before you would run out of time
option-dms = Make your secret moves, and get each result, in your DMs
option-daily-channel = Post each new day's puzzle in this channel
option-daily-off = Stop posting the daily
command-tournament = Host a knockout or a Swiss tournament
command-schedule = List this server's coming tournaments and Bunco nights
option-format = How players are paired (usually knockout)
option-tournament-players = The most who can play (usually 32)
option-tournament-points = Points needed to win a match of Morra (usually 3)
option-starts = Announce it now, and start it then: 20:00, friday 8pm, in 2h
option-bunco-starts = Announce a Bunco night now, and start it then: 20:00, friday 8pm, in 2h
option-repeat = With starts: announce the next date after each one
choice-moderators = moderators: those with Manage Messages
choice-everyone = everyone: any member (usual)
option-events = Who may host tournaments and dates
option-unhide = Put a hidden member back
option-hide = Take a member off this server's boards and posts
option-title = A name for it, such as Bunco Club

## The choices of an option: 100 characters at most. Each starts with its value, which is not translated.

choice-auto = auto: the dice arrange themselves (classic)
choice-arrange = arrange: tap your own dice into order
choice-place = place: fix each die before you see the next
choice-highest = highest: the highest number scores (classic)
choice-lowest = lowest: the lowest number scores
choice-closest = closest: the number nearest to a rolled target scores
choice-classic = classic: stop or roll again, alone or as a duel
choice-party = party: a Bunco night with tables and partners
choice-easy = easy: the computer makes mistakes
choice-fair = fair: the computer plays soundly (usual)
choice-sharp = sharp: the computer plays its best
choice-busy = busy: a thread if the channel has a game already (usual)
choice-always = always: a thread for every game
choice-never = never: one game at a time in each channel
choice-knockout = knockout: lose once and you are out (usual)
choice-swiss = swiss: everyone plays every round, against equal scores
choice-weekly = weekly: the same day and time each week
choice-monthly = monthly: the same weekday each month, such as the second Friday
