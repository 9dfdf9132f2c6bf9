#include "core/model/ball.h"

#include "core/platform/message.h"

namespace bingo {

void Ball::refuse()
{
    throw Error(Message::tr("a ball is a number from 1 to 100"));
}

} // namespace bingo
