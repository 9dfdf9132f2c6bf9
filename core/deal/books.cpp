#include "core/deal/books.h"

#include "core/deal/spread.h"
#include "core/edit/book_edits.h"
#include "core/random/split_mix.h"

#include <algorithm>

namespace bingo {
namespace {

using Pages = std::vector<std::vector<PrizeIndex>>;

/// In looks at a pair of ways. A printer takes longer to warm up.
constexpr std::uint64_t workOfSet = 600'000'000;
constexpr std::uint64_t mostWorkOfCard = 1'000'000;

/// Without the signs that are mistaken for each other, or could spell a word.
std::string codeFrom(std::uint32_t seed)
{
    constexpr std::string_view letters = "CDFHJKMNPRTVWXY";
    constexpr std::string_view digits = "2345679";
    SplitMix random(scramble(seed));
    std::string code;
    for (const std::string_view signs : {letters, digits, letters, digits})
        code += signs[random.below(static_cast<std::uint32_t>(signs.size()))];
    return code;
}

std::vector<Pattern> patternsOn(std::span<const PrizeIndex> page, const Match& night, std::size_t cards)
{
    constexpr std::size_t mostWays = 1'000'000;
    std::vector<Pattern> patterns;
    for (const PrizeIndex game : page) {
        const Pattern* pattern = night.prize(game).pattern();
        if (pattern != nullptr && pattern->ways().size() * cards <= mostWays &&
            std::ranges::none_of(patterns, [pattern](const Pattern& kept) { return kept.hasSameWays(*pattern); }))
            patterns.push_back(*pattern);
    }
    return patterns;
}

/// The cards of the books that follow `printed`, up to `books` in all.
std::vector<LabelledHand> dealPages(const Match& night, const Pages& pages, const Binding& binding,
                                    std::span<const Card> printed, std::size_t books, std::uint32_t seed,
                                    const Task& task)
{
    binding.check(books);
    const CardFormat format(night.deckOf(0).grid());
    const std::size_t onEachPage = books * binding.cardsOnPage;
    const std::size_t added = books * binding.cardsInBook() - printed.size();
    std::vector<std::vector<LabelledHand>> byPage(binding.pages);
    for (CardIndex card = 0; card < printed.size(); ++card)
        byPage[binding.placeOf(card).page].push_back({Label::serial(card + 1), {printed[card]}});
    for (std::uint32_t page = 0; page < binding.pages && added > 0; ++page)
        dealOnSpread(byPage[page], onEachPage, CardKind::inFormat(format), format,
                     patternsOn(pages[page], night, onEachPage), static_cast<std::uint32_t>(scramble(seed) + page),
                     std::min(workOfSet, mostWorkOfCard * added) / binding.pages, task.nthOf(page, binding.pages));

    std::vector<LabelledHand> cards;
    cards.reserve(added);
    for (auto card = static_cast<CardIndex>(printed.size()); cards.size() < added; ++card) {
        const auto [book, page, slot] = binding.placeOf(card);
        cards.push_back({Label::serial(card + 1), byPage[page][book * binding.cardsOnPage + slot].hand});
    }
    return cards;
}

Pages newPagesOf(const Match& night)
{
    Pages pages;
    for (PrizeIndex game = 0; game < night.prizeCount(); ++game)
        (night.continuesGame(game) ? pages.back() : pages.emplace_back()).push_back(game);
    return pages;
}

} // namespace

std::size_t pagesOfNewBooks(const Match& night)
{
    return newPagesOf(night).size();
}

Deck dealBooks(const Match& night, const BookRequest& request, const Task& task)
{
    const Pages pages = newPagesOf(night);
    const Binding binding{static_cast<std::uint32_t>(pages.size()), request.cardsOnPage, codeFrom(request.seed)};
    const CardFormat format(night.deckOf(0).grid());
    Deck deck(format.usualHighestBall(), dealPages(night, pages, binding, {}, request.count, request.seed, task),
              format);
    deck.bind(binding);
    return deck;
}

std::vector<LabelledHand> dealMoreBooks(const Match& night, std::size_t count, std::uint32_t seed, const Task& task)
{
    const Deck& deck = booksOf(night);
    return dealPages(night, gamesByPage(night), *deck.binding(), facesOfBooks(night), deck.bookCount() + count, seed,
                     task);
}

std::vector<Card> facesOfBooks(const Match& night)
{
    const Deck& deck = booksOf(night);
    std::vector<Card> faces;
    faces.reserve(deck.size());
    for (CardIndex card = 0; card < deck.size(); ++card)
        faces.push_back(deck.hand(card).card);
    for (PrizeIndex game = 0; game < night.prizeCount(); ++game) {
        const CardSelection& cards = night.stageOf(game).cards;
        for (const std::uint32_t index : night.gameOf(game).deck == deckInBooks(night) ? cards.replacements.indices()
                                                                                       : std::vector<std::uint32_t>()) {
            if (const auto& [card, hand] = deck.replacements()[index]; deck.binding()->placeOf(card).page == cards.page)
                faces[card] = hand.card;
        }
    }
    return faces;
}

} // namespace bingo
