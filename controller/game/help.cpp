#include "controller/game/commands.h"
#include "controller/game/words.h"

namespace parlor::game {

std::vector<HelpTopic> help_topics() {
    return {
        {tr("How to play"),
         tr("Parlor thinks of a number. Can you find it?\n\n"
            "1. Press Start Game.\n\n"
            "2. Type a number and press Enter.\n\n"
            "3. Too Low? Try a bigger one. Too High? Try a smaller one.\n\n"
            "4. Find the number before your attempts run out. If you are stuck, press Hint.")},
        {words::name_of(GameKind::classic),
         words::with_range(
             N_("The number is from {low} to {high} and you have 10 attempts, unless you choose "
                "another difficulty. Type a guess, or pick one on the number line.\n\n"
                "Anything you submit costs an attempt, except an empty box. With Play > Free "
                "Typos and Repeats on, only a new whole number does.\n\n"
                "A round that you leave unfinished is there again when you come back."),
             rules_of(Difficulty::classic).numbers)},
        {words::name_of(GameKind::lie),
         tr("One Too Low or Too High in a round may be false. A right guess always wins, "
            "and asking again is a fair move.\n\n"
            "The solid part of the line is possible if every answer was true, and the "
            "striped part if one was not.")},
        {words::name_of(GameKind::bulls),
         tr("Find a code of four different digits in 10 attempts. It may begin with 0.\n\n"
            "A bull (●) is a right digit in the right place. A cow (▲) is a right digit in the "
            "wrong place. If the code is 1234, then 1360 has 1 bull and 1 cow.\n\n"
            "Crossing a digit off is only a note to yourself.")},
        {tr("Scores and grades"),
         tr("Win in fewer attempts than the best score and you are the champion. Each game and "
            "difficulty has its own champion and top ten. A round with a hint cannot get you "
            "there. Giving up after a guess is a loss.\n\n"
            "Review grades each guess by what it was sure to rule out, so luck has no part in your "
            "accuracy.")},
        {tr("More ways to play"),
         tr("Each game has a daily round that is the same for everyone on the same date. Only the "
            "day's first try counts, and it never enters the top ten. Win it day after day for a "
            "streak.\n\n"
            "In A Friend's Number, one person hides a number and another guesses.\n\n"
            "In Swap Roles, you think of the number and Parlor guesses it.")},
        {tr("How to win"),
         tr("In Classic, guess the middle of what is left each time and you cannot lose.\n\n"
            "In One Lie, guess near the middle of the solid part of the line. Doubt an answer? Ask "
            "again.\n\n"
            "In Bulls and Cows, first try new digits, to learn which are in the code. Then move "
            "them about to find their places.")},
    };
}

} // namespace parlor::game
