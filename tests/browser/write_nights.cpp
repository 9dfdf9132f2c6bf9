// Writes the matches that the browser's tests serve into the folder that it is given.
#include "core/store/match_file.h"
#include "core/words/word_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/phone_nights.h"

#include <fstream>

using namespace bingo;
using namespace bingo::test;

int main(int argc, char** argv)
{
    if (argc != 2)
        return 2;
    const auto withPhones = [](Match match, const Phones& phones) {
        match.setPhones(phones);
        return match;
    };
    Match designed = nightOfKind("80");
    designed.setEvent(
        {.title = "Winter <i>fair</i>",
         .design = Design{.name = "winter", .page = 0x102040, .accent = 0xffcc00, .letters = {"S", "N", "O", "W"}}});

    const Match music = wordNight(true);
    WordGame songs = *music.wordGame();
    songs.grid = Grid::square(4);
    songs.list.clear();
    for (char letter = 'a'; letter <= 'z'; ++letter)
        songs.list.push_back({std::string("Humoresqu") + letter, "Wolfgang Amadeus Mozart"});

    const std::map<std::string, Match> nights{{"free", stagedNight()},
                                              {"paid", paidNight()},
                                              {"quiz", wordNight()},
                                              {"music", edited(music, edits::setWordGame(music, songs))},
                                              {"scored", scoredClass()},
                                              {"designed", designed},
                                              {"tickets", withPhones(nightOfKind("90"), {.cardsEach = 6})},
                                              {"marking", withPhones(stagedNight(), {.marksItself = true})}};
    for (const auto& [name, match] : nights)
        std::ofstream(std::filesystem::path(argv[1]) / (name + ".bingo"), std::ios::binary) << writeMatchBytes({match});
    return 0;
}
