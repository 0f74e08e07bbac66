// Prints: won in 2 attempts

#include "model/game/game.h"
#include "model/storage/memory_store.h"

#include <iostream>

int main() {
    using namespace std::chrono;
    parlor::MemoryStore scores;
    parlor::Game game(scores, {[](parlor::Range) { return 437; }, [] { return 2024y / May / 1; }});
    game.start();
    if (game.submit("500").verdict == parlor::Verdict::too_high &&
        game.submit("437").verdict == parlor::Verdict::correct) {
        std::cout << "won in " << game.entry().value().score.attempts << " attempts\n";
    }
}
