# The terminal's wording, which keeps the classic games' own, "1 points" and all.

ask-yes-or-no = Please answer y or n.
ask-number = Please type a whole number from { $low } to { $high }.

beat-round = Playing round { $round } of Beat That...
beat-rolls = Player { $player } rolls ({ $dice })
beat-chooses = Player { $player } chooses { $number }
beat-wins-round = Player { $player } Wins This Round!
beat-tie-round = The Players Tie This Round!
beat-score = Game score:
beat-has-won = Player { $player } has won { $count } rounds.
beat-wins-game = Player { $player } Wins This Game!
beat-tie-game = The Players Tie This Game!
beat-goal-highest = Make the highest number.
beat-goal-lowest = Make the lowest number.
beat-goal-closest = Get closest to the target.
beat-target = Target: { $number }
beat-computer = The computer plays as Player { $player }.
beat-roll-target = Press Enter to roll the target.
beat-roll-next = Press Enter to roll for Player { $player }.
beat-ask-number = What number does Player { $player } make?
beat-use-own-dice = Please type a number that uses each of these dice once: { $dice }.
beat-next-die = Player { $player } has { $partial_number } and rolls a { $die }.
beat-ask-column = Which column: { $columns }?
beat-use-open-column = Please type the name or the number of an empty column.

bunco-welcome = Let's play Bunco!
bunco-roll = Round { $round }: You rolled { $first } and { $second }. Your score is { $score }.
bunco-ask-stop = Do you want to stop?:
bunco-all-rounds = You've played all six rounds
bunco-computer-score = Okay, the computer's score is... { $score }!
bunco-win = You win!
bunco-loss = Sorry, you lose.
bunco-ask-again = Do you want to play again?:
bunco-goodbye = Game Over...
tie = It's a tie!

morra-round = Round { $round }:
morra-ask-fingers = How many fingers will player { $player } hold out?
morra-ask-guess = What is player { $player }'s guess of the total number of fingers?
morra-correct = Player { $player } guessed correctly!
morra-points = Player { $player } now has { $count } points.
morra-neither = Neither player made a correct guess.
morra-wins = Player { $player } wins!
morra-glorious = Player { $player } wins a glorious victory!
