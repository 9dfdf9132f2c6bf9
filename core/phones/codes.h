#pragma once

#include "core/model/change.h"

/// The short codes on books and cards. Each follows from the match's key and from what is on the paper, so none is
/// stored, and paper that is used again keeps its code.
namespace bingo::phones {

/// Whether phones come in by such a code, and not by giving a name: in a night that has books or a door.
[[nodiscard]] bool usesCodes(const Match& match);

/// 128 bits from the operating system, in hexadecimal.
[[nodiscard]] std::string newSecret();

/// Those of one deck's units: see Stock.
class Codes {
public:
    Codes(const Match& match, DeckIndex deck);

    /// "K7M-2QX-9PD", which is one of 29⁹. Empty while the match has no key.
    [[nodiscard]] std::string of(std::uint32_t unit) const;

    /// In either case, with or without its dashes, and with the letters that look like digits taken for those.
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view typed) const;

private:
    [[nodiscard]] std::uint64_t bitsOf(std::uint32_t unit) const;
    [[nodiscard]] std::uint32_t cardsInUnit() const;

    std::shared_ptr<const Deck> m_deck;
    std::optional<std::array<unsigned char, 16>> m_key;
    /// A word card's face changes with the list and the round, so its code goes by the seed that dealt it.
    std::optional<Seed> m_wordSeed;
};

/// Nothing unless the match uses codes, and has its key.
[[nodiscard]] std::optional<Codes> codesOnPaper(const Match& match, DeckIndex deck);

} // namespace bingo::phones

namespace bingo::edits {

/// Empty if the match has one.
[[nodiscard]] Edit makeCodeKey(const Match& match);

} // namespace bingo::edits
