### The challenges. Each has a title, a goal, a story, a nudge and a lesson, all about its own position.

challenges-title = Challenges
    .text = Short tasks at the real table. Each teaches one skill, in a few moves.
    .start = See the challenges
challenges-invitation =
    { $solved ->
        [0] Learn one skill in a few moves.
       *[other] Solved: { $solved }
    }
challenges-listed = Challenge: { $title }
challenges-count = Solved: { $solved } of { $all }
challenges-state-solved = Solved
challenges-state-missed = Tried
challenges-goal = Goal
challenges-terms = Your rival plays the same way every time. A lucky guess does not count.
challenges-nudge = Give me a nudge
challenges-reveal = Show the solution
challenges-play = To the table
challenges-restart = Start over
challenges-again = Try again
challenges-next = Next challenge
challenges-all = All challenges
challenges-why = Why?
challenges-ending-solved = Solved!
challenges-ending-missed = Not this time
    .text = The goal was not reached.
challenges-ending-gambled = That was a gamble
    .text = For all you knew, it could have gone wrong. There is a way that cannot.
error-no_such_challenge = There is no challenge named “{ $name }”.
error-own_challenge = A challenge cannot be handed to a bot.

challenge-debunk = Catch a false theory
challenge-debunk-goal = Bring down a rival’s theory, without guessing.
challenge-debunk-story = Your rival has published three theories. Your notebook proves one of them wrong.
challenge-debunk-nudge = You need not know what an ingredient is. One sign is enough, and every potion that you mixed tells you one.
challenge-debunk-lesson = Toad and bird claw made <blue+>, so both have a blue plus. The theory of the bird claw shows a blue minus: ask about its blue. Hold each new theory against your own potions.

challenge-experiment = Ask the right question
challenge-experiment-goal = Drink a mix that is sure to identify another ingredient.
challenge-experiment-story = You know the mushroom, and have one experiment left in this round. Make it count, whatever comes out.
challenge-experiment-nudge = Which card in your hand has the fewest alchemicals left? Mix it with one that you know.
challenge-experiment-lesson = The raven feather had two alchemicals left. With the mushroom, one makes <green-> and the other <blue+>, so either result settles it. A known ingredient is your best measuring tool.

challenge-guarantee = Promise what you can keep
challenge-guarantee-goal = Earn at least 3 gold from this sale, for sure.
challenge-guarantee-story = You know no recipe that this adventurer wants. You can still be paid well.
challenge-guarantee-nudge = You have mixed two of these cards before. What do you know about the sign of their potion?
challenge-guarantee-lesson = Flower and scorpion make a negative potion, though you cannot tell which. Offer a negative one and guarantee *the right sign*: 3 gold is certain, where an exact promise risks it all for one more.

challenge-hedge = Hedge your bet
challenge-hedge-goal = Publish a theory with a seal that cannot lose points.
challenge-hedge-story = You are sure of no unpublished ingredient. That need not keep you out of print.
challenge-hedge-nudge = Look for an ingredient with two alchemicals left that are both free. In which color do their signs differ?
challenge-hedge-lesson = The scorpion’s two alchemicals differ only in their green sign. Publish either with a *green hedge*: right or wrong, it costs nothing, and it still counts for reputation, conferences and grants.

challenge-bid = Bid just enough
challenge-bid-goal = Earn at least 2 gold from the sale, whatever your rival bids.
challenge-bid-story = You both want to sell, and the adventurer buys only once. Bid too little and you get nothing; too much, and it hardly pays.
challenge-bid-nudge = Count smileys, not gold. Your reputation adds one. Who sells first in a tie?
challenge-bid-lesson = Your rival can show 4 smileys at most. In the green zone a discount of 2 shows 4 as well, and you win the tie by playing earlier. Then guarantee exactly the <red-> that mushroom and toad make.

challenge-shopping = Spend it all
challenge-shopping-goal = Raise your final score by 8 points at the shop.
challenge-shopping-story = It is the last round. You have 10 gold and two purchases. Gold that you keep is worth only a point for every 3.
challenge-shopping-nudge = The Magic Mirror counts your reputation at the very end. Can you buy more of that?
challenge-shopping-lesson = Buy the Magic Mirror and the Altar of Gold, and offer the last 5 gold. Reputation rises from 26 to 31, so the Mirror is worth 6. That is 11 points, for gold that was worth 3.

challenge-conference = Ready for the conference
challenge-conference-goal = Have 3 seals on the board, and risk no points on the new ones.
challenge-conference-story = The masters meet after this round, and expect three seals. You have one, and 1 gold. Plan your cubes.
challenge-conference-nudge = Each theory costs 1 gold. Which actions come before publishing? One of your theories will need a hedge.
challenge-conference-lesson = Transmute once to pay for two theories. The scorpion is certain and takes a star. The toad is in doubt only in red, and takes a *red hedge*. Count your gold in the order of the actions before you place cubes.

challenge-grant = Win the grant race
challenge-grant-goal = Win the grant for mushroom, fern and bird claw.
challenge-grant-story = You have a seal on the bird claw, and your rival on the mushroom. The next seal on that tile takes it. Your rival has chosen order space 2.
challenge-grant-nudge = Publishing goes in play order. If going first takes your last gold, where will the fee come from?
challenge-grant-lesson = Pay for order space 1, transmute a card for the fee, and publish the fern first. Or debunk the mushroom, and publish it at once. Before you choose your order, see who is one seal from a grant.

challenge-exhibition = Plan the exhibition
challenge-exhibition-goal = Exhibit three potions, two of one color, without guessing.
challenge-exhibition-story = You have six cards and three exhibits. Both signs of a color earn 2 more reputation, but each card can be used only once.
challenge-exhibition-nudge = Split all six cards into pairs before you mix any. Toad and scorpion make a sure potion, though you know neither.
challenge-exhibition-lesson = Fern and raven feather make <blue+>, bird claw and flower make <blue->, and that leaves toad and scorpion for <green->. Any other sure recipe takes a card that one of these needs.

challenge-conflict = Expose a contradiction
challenge-conflict-goal = Put two theories in conflict, without guessing.
challenge-conflict-story = Masters debunk by naming two ingredients and a potion. You cannot be sure to fell a theory here, but you can show that two do not fit together.
challenge-conflict-nudge = Go through the mixes that you have made. What would your rival’s theories predict for each?
challenge-conflict-lesson = Fern and scorpion are neutral, but their theories predict <green->. Show it, and you gain 2 reputation, while neither seal counts for conferences, grants or the top alchemist.

challenge-master = The master’s debunk
challenge-master-goal = Bring down a rival’s theory, without guessing.
challenge-master-story = A master must name a mix and its potion. A theory falls if it has the opposite sign in that color. None of the mixes that you have made will do.
challenge-master-nudge = The fern’s theory is wrong in green. Which ingredient has the same two alchemicals left as the fern?
challenge-master-lesson = Fern and bird claw share two alchemicals. You cannot tell which is which, but together they make <green+> either way, and the fern’s theory shows a green minus. You can know a potion without knowing its ingredients.
