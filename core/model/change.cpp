#include "core/model/change.h"

#include <algorithm>

namespace bingo {
namespace {

using namespace change;

/// Applies one change and returns its inverse.
class Applier {
public:
    explicit Applier(Match& match)
        : m_match(match)
    {
    }

    Change operator()(const InsertGame& step) const
    {
        m_match.insertGame(step.index, step.game);
        return RemoveGame{step.index};
    }

    Change operator()(const RemoveGame& step) const { return InsertGame{step.index, m_match.removeGame(step.index)}; }

    template <typename Value, Value Game::* Field>
    Change operator()(const SetGameField<Value, Field>& step) const
    {
        Game game = m_match.game(step.game);
        SetGameField<Value, Field> inverse{step.game, std::exchange(game.*Field, step.value)};
        m_match.replaceGame(step.game, std::move(game));
        return inverse;
    }

    Change operator()(const AppendDeck& step) const
    {
        m_match.appendDeck(step.deck);
        return RemoveLastDeck{};
    }

    Change operator()(const RemoveLastDeck& /*step*/) const { return AppendDeck{m_match.removeLastDeck()}; }

    Change operator()(const ReplaceDeck& step) const
    {
        ReplaceDeck inverse{step.deck, m_match.deck(step.deck)};
        m_match.replaceDeck(step.deck, step.replacement);
        return inverse;
    }

    Change operator()(const SetHighestBall& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            SetHighestBall inverse{step.deck, deck.highestBall()};
            if (step.format) {
                inverse.format = deck.format();
                deck.setFormat(*step.format);
            }
            deck.setHighestBall(step.highestBall);
            return inverse;
        });
    }

    Change operator()(const AppendCards& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            deck.append(step.cards);
            return RemoveLastCards{step.deck, step.cards.size()};
        });
    }

    Change operator()(const RemoveLastCards& step) const
    {
        return editDeck(step.deck,
                        [&](Deck& deck) { return AppendCards{step.deck, deck.removeLastCards(step.count)}; });
    }

    Change operator()(const AppendReplacements& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            deck.append(step.replacements);
            return RemoveLastReplacements{step.deck, step.replacements.size()};
        });
    }

    Change operator()(const RemoveLastReplacements& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            return AppendReplacements{step.deck, deck.removeLastReplacements(step.count)};
        });
    }

    Change operator()(const SetLabel& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            deck.checkIndex(step.card);
            SetLabel inverse{step.deck, step.card, deck.label(step.card)};
            deck.setLabel(step.card, step.label);
            return inverse;
        });
    }

    Change operator()(const SetHolders& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            SetHolders inverse{step.deck, {}};
            for (const auto& [card, holder] : step.holders) {
                inverse.holders.emplace(card, deck.holder(card));
                deck.setHolder(card, holder);
            }
            return inverse;
        });
    }

    Change operator()(const SetHouseRules& step) const
    {
        SetHouseRules inverse{m_match.houseRules()};
        // First, since only they can be refused.
        if (step.accounts) {
            inverse.accounts = m_match.accounts();
            m_match.setAccounts(*step.accounts);
        }
        m_match.setHouseRules(step.rules);
        if (step.notes) {
            inverse.notes = m_match.notes();
            m_match.setNotes(*step.notes);
        }
        return inverse;
    }

    Change operator()(const SetSource& step) const
    {
        SetSource inverse{m_match.source()};
        m_match.setSource(step.source);
        return inverse;
    }

    Change operator()(const SetSourceFile& step) const
    {
        SetSourceFile inverse{m_match.sourceFile()};
        m_match.setSourceFile(step.file);
        return inverse;
    }

private:
    /// Works on a copy, since snapshots on other threads may share the deck.
    template <typename Function>
    [[nodiscard]] Change editDeck(DeckIndex index, Function edit) const
    {
        Deck deck = *m_match.deck(index);
        Change inverse = edit(deck);
        m_match.replaceDeck(index, std::make_shared<const Deck>(std::move(deck)));
        return inverse;
    }

    Match& m_match;
};

} // namespace

Edit applyEdit(Match& match, const Edit& edit, const ChangeObserver& observer)
{
    const Applier applier(match);
    Edit inverse;
    inverse.reserve(edit.size());
    try {
        for (const Change& step : edit) {
            inverse.push_back(std::visit(applier, step));
            if (observer)
                observer(step, match);
        }
    } catch (...) {
        for (; !inverse.empty(); inverse.pop_back())
            std::visit(applier, inverse.back());
        throw;
    }
    std::ranges::reverse(inverse);
    return inverse;
}

std::optional<GameIndex> gameChangedBy(const Change& change)
{
    return std::visit(
        [](const auto& step) -> std::optional<GameIndex> {
            if constexpr (requires { step.value; })
                return step.game;
            else
                return std::nullopt;
        },
        change);
}

} // namespace bingo
