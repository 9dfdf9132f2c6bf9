#pragma once

#include "core/import/card_import.h"
#include "core/platform/message.h"

namespace bingo::importing {

/// A file that reads equally well in two ways. what() names the options that pick them.
class Ambiguity : public InputError {
public:
    struct Choice {
        /// "each label stands above its card".
        std::string description;
        /// "--label first".
        std::string option;
        Overrides overrides;
    };

    Ambiguity(Choice first, Choice second)
        : InputError(0, Message::tr("two readings fit: %1 (%2), or %3 (%4)", first.description, first.option,
                                    second.description, second.option))
        , m_choices{std::move(first), std::move(second)}
    {
    }

    [[nodiscard]] const std::array<Choice, 2>& choices() const { return m_choices; }

private:
    std::array<Choice, 2> m_choices;
};

} // namespace bingo::importing
