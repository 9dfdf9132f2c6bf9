#pragma once

#include "core/platform/message.h"

/// "1 card", "9,000 cards": values for a Message, in its language.
namespace bingo::counts {

[[nodiscard]] inline std::string books(std::size_t count)
{
    return Message::counted("%Ln book", "%Ln books", count);
}

[[nodiscard]] inline std::string calls(std::size_t count)
{
    return Message::counted("%Ln call", "%Ln calls", count);
}

[[nodiscard]] inline std::string cards(std::size_t count)
{
    return Message::counted("%Ln card", "%Ln cards", count);
}

[[nodiscard]] inline std::string cells(std::size_t count)
{
    return Message::counted("%Ln cell", "%Ln cells", count);
}

[[nodiscard]] inline std::string columns(std::size_t count)
{
    return Message::counted("%Ln column", "%Ln columns", count);
}

[[nodiscard]] inline std::string numbers(std::size_t count)
{
    return Message::counted("%Ln number", "%Ln numbers", count);
}

[[nodiscard]] inline std::string rows(std::size_t count)
{
    return Message::counted("%Ln row", "%Ln rows", count);
}

} // namespace bingo::counts
