#include "core/model/limits.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

namespace bingo::limits {

void checkFileBytes(std::size_t count)
{
    if (count > fileBytes)
        throw Error(Message::tr("the file is larger than the limit of 256 MiB"));
}

void checkListBytes(std::size_t count)
{
    if (count > listBytes)
        throw Error(Message::tr("the list is longer than the limit of 1 MiB"));
}

void checkListFileBytes(std::size_t count)
{
    if (count > listFileBytes)
        throw Error(Message::tr("the file is larger than the limit of 16 MiB for a list"));
}

void checkCardCount(std::size_t count)
{
    if (count > cardsInDeck)
        throw Error(Message::tr("a deck holds more than the limit of 1,000,000 cards"));
}

void checkGameCount(std::size_t count)
{
    if (count > gamesInMatch)
        throw Error(Message::tr("the match holds more than the limit of 100,000 games"));
}

void checkWayCount(std::size_t count)
{
    if (count > waysInPattern)
        throw Error(Message::tr("the pattern has more than the limit of 2,000 ways"));
}

} // namespace bingo::limits
