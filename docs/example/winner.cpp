#include <core/io/script_format.h>
#include <core/play/game_state.h>

#include <iostream>

int main()
{
    bingo::Diagnostics warnings;
    const bingo::Match match = bingo::readScript("B Linda 5\nB May 10\nG 2 5 14 9 1\n", warnings);
    std::cout << bingo::GameState(match, 0).winners().front().label << '\n';
}
