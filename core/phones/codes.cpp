#include "core/phones/codes.h"

#include "core/door/sales.h"
#include "core/edit/book_edits.h"
#include "core/platform/entropy.h"

#include <fmt/core.h>
#include <sodium/crypto_shorthash_siphash24.h>
#include <sodium/utils.h>

#include <numeric>

namespace bingo::phones {
namespace {

/// No two of these look alike. Each of the letters below is read as the sign under it.
constexpr std::string_view signs = "0123456789ACDEFGHJKMNPQRTVWXY";
constexpr std::string_view lookalikes = "OILZSBU";
constexpr std::string_view meantSigns = "011258V";
constexpr int signsInGroup = 3;
constexpr int signsInCode = 9;

std::string spelt(std::uint64_t bits)
{
    std::string code;
    for (; std::ssize(code) < signsInCode; bits /= signs.size())
        code += signs[bits % signs.size()];
    return code;
}

std::string readTyped(std::string_view typed)
{
    std::string code;
    for (const char sign : typed) {
        const char capital = sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign;
        if (const std::size_t place = lookalikes.find(capital); place != std::string_view::npos)
            code += meantSigns[place];
        else if (signs.find(capital) != std::string_view::npos)
            code += capital;
    }
    return code;
}

} // namespace

bool usesCodes(const Match& match)
{
    return match.job() == Job::Night && (deckInBooks(match) || usesDoor(match));
}

std::string newSecret()
{
    using platform::randomBits;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", randomBits(), randomBits(), randomBits(), randomBits());
}

Codes::Codes(const Match& match, DeckIndex deck)
    : m_deck(match.deck(deck))
{
    if (const std::string& hex = match.phones().codeKey; !hex.empty()) {
        auto& key = m_key.emplace();
        sodium_hex2bin(key.data(), key.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr);
    }
    if (match.wordGame() && match.wordGame()->hasDealt(deck))
        m_wordSeed = match.wordGame()->seed;
}

std::string Codes::of(std::uint32_t unit) const
{
    if (!m_key || unit >= m_deck->size() / cardsInUnit())
        return {};
    std::string code = spelt(bitsOf(unit));
    for (int gap = signsInCode - signsInGroup; gap > 0; gap -= signsInGroup)
        code.insert(gap, 1, '-');
    return code;
}

std::optional<std::uint32_t> Codes::find(std::string_view typed) const
{
    const std::string code = readTyped(typed);
    for (std::uint32_t unit = 0; m_key && unit < m_deck->size() / cardsInUnit(); ++unit) {
        if (spelt(bitsOf(unit)) == code)
            return unit;
    }
    return std::nullopt;
}

std::uint64_t Codes::bitsOf(std::uint32_t unit) const
{
    // Byte by byte, so that every computer comes to the same code.
    std::array<unsigned char, 2 * sizeof(std::uint32_t) + cellCount> paper{};
    auto* next = paper.data();
    for (const std::uint32_t number : {unit, m_wordSeed.value_or(0)}) {
        for (int shift = 0; shift < 32; shift += 8)
            *next++ = static_cast<unsigned char>(number >> shift);
    }
    if (!m_wordSeed)
        std::ranges::copy(m_deck->hand(unit * cardsInUnit()).card.numbers(), next);

    std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
    if (m_key)
        crypto_shorthash_siphash24(hash.data(), paper.data(), paper.size(), m_key->data());
    const auto append = [](std::uint64_t bits, unsigned char byte) { return bits << 8 | byte; };
    return std::accumulate(hash.begin(), hash.end(), std::uint64_t{0}, append);
}

std::uint32_t Codes::cardsInUnit() const
{
    return m_deck->binding() != nullptr ? m_deck->binding()->cardsInBook() : 1;
}

std::optional<Codes> codesOnPaper(const Match& match, DeckIndex deck)
{
    return usesCodes(match) && !match.phones().codeKey.empty() ? std::optional(Codes(match, deck)) : std::nullopt;
}

} // namespace bingo::phones

namespace bingo {

Edit edits::makeCodeKey(const Match& match)
{
    Phones phones = match.phones();
    if (!phones.codeKey.empty())
        return {};
    phones.codeKey = phones::newSecret();
    return {change::SetPhones{std::move(phones)}};
}

} // namespace bingo
