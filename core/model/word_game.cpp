#include "core/model/word_game.h"

#include "core/model/limits.h"
#include "core/platform/error.h"

namespace bingo {

void WordGame::check() const
{
    if (list.size() > mostRows)
        throw Error(Message::tr("the list has more than the limit of 5,000 rows"));
    if (names.size() > mostPlayers)
        throw Error(Message::tr("the list has more than the limit of 2,000 players"));
    limits::checkCardCount(playerCount());
    for (const WordRow& row : list) {
        checkShortText(row.answer, Message::mark("an item"));
        checkShortText(row.clue, Message::mark("a clue"));
    }
    for (const std::string& name : names)
        checkShortText(name);
}

} // namespace bingo
