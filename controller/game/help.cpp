#include "controller/game/commands.h"
#include "controller/game/words.h"

namespace parlor::game {

std::vector<HelpTopic> help_topics() {
    return {
        {words::name_of(GameKind::classic),
         tr("Parlor thinks of a number. Can you find it?\n\n"
            "1. Press Start Game.\n\n"
            "2. Type a number and press Enter, or double-click the number line.\n\n"
            "3. Too Low? Try a bigger one. Too High? Try a smaller one.\n\n"
            "To win every time, guess the middle of what is still possible.")},
        {words::name_of(GameKind::lie),
         tr("One Too Low or Too High in a round may be false. A right guess always wins.\n\n"
            "1. Press Start Game.\n\n"
            "2. Look at the line. The solid part is possible if every answer was true, and the "
            "striped part if one was not.\n\n"
            "3. Guess the number in the middle of the line, solid or striped. The line gives more "
            "room to the likelier numbers, so its middle is always a good guess.")},
        {words::name_of(GameKind::bulls),
         tr("Find a code of four different digits. A bull (●) is a right digit in the right place, "
            "and a cow (▲) is one in the wrong place.\n\n"
            "1. Begin with any code.\n\n"
            "2. Next, keep one of its digits in place, move another, and try two new ones. After "
            "four cows, move all four digits instead.\n\n"
            "3. Then look for the guess that best tells the remaining codes apart, even if it "
            "cannot "
            "be the code itself.\n\n"
            "To cross off a digit, click the × on its key, or press F3 and type it.")},
        {tr("Attempts"),
         tr("Anything that you submit costs an attempt, except an empty box or a code of the wrong "
            "form. With Play > Free "
            "Typos and Repeats on, only a new whole number within the range does.\n\n"
            "Each game keeps its unfinished round, also when you change game or close Parlor.")},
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
    };
}

} // namespace parlor::game
