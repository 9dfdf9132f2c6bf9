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

    Change operator()(const ReplaceGame& step) const
    {
        return ReplaceGame{step.index, m_match.replaceGame(step.index, step.game)};
    }

    template <typename Part, typename Value, Value Part::* Field>
    Change operator()(const SetField<Part, Value, Field>& step) const
    {
        const Position position = m_match.positionOf(step.index);
        Game game = m_match.gameOf(step.index);
        Stage& stage = game.stages[position.stage];
        Part& part = std::get<Part&>(std::tie(game, stage, stage.prizes[position.prize]));
        SetField<Part, Value, Field> inverse{step.index, std::exchange(part.*Field, step.value)};
        m_match.replaceGame(position.ofGame.begin, std::move(game));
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
            deck.setHighestBall(step.highestBall);
            return inverse;
        });
    }

    Change operator()(const SetFormat& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            SetFormat inverse{step.deck, deck.format()};
            deck.setFormat(step.format);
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

    Change operator()(const SetForPhones& step) const
    {
        return editDeck(step.deck, [&](Deck& deck) {
            SetForPhones inverse{step.deck, deck.forPhones()};
            deck.setForPhones(step.cards);
            return inverse;
        });
    }

    Change operator()(const SetCheck& step) const
    {
        SetCheck inverse{step.deck, m_match.checkOf(step.deck)};
        m_match.setCheck(step.deck, step.check);
        return inverse;
    }

    Change operator()(const SetJob& step) const
    {
        SetJob inverse{m_match.job()};
        m_match.setJob(step.job);
        return inverse;
    }

    Change operator()(const SetEvent& step) const
    {
        SetEvent inverse{m_match.event()};
        m_match.setEvent(step.event);
        return inverse;
    }

    Change operator()(const SetHouseRules& step) const
    {
        SetHouseRules inverse{m_match.houseRules()};
        m_match.setHouseRules(step.rules);
        return inverse;
    }

    Change operator()(const SetDesk& step) const
    {
        SetDesk inverse{m_match.desk()};
        m_match.setDesk(step.desk);
        return inverse;
    }

    Change operator()(const SetAccounts& step) const
    {
        SetAccounts inverse{m_match.accounts()};
        m_match.setAccounts(step.accounts);
        return inverse;
    }

    Change operator()(const SetPayout& step) const
    {
        const auto old = m_match.payouts().find(step.id);
        SetPayout inverse{step.id, old != m_match.payouts().end() ? std::optional(old->second) : std::nullopt};
        m_match.setPayout(step.id, step.payout);
        return inverse;
    }

    Change operator()(const SetPhones& step) const
    {
        SetPhones inverse{m_match.phones()};
        m_match.setPhones(step.phones);
        return inverse;
    }

    Change operator()(const SetSeat& step) const
    {
        PhoneSeats seats = m_match.seats();
        auto old = seats.extract(step.token);
        if (step.seat)
            seats.emplace(step.token, *step.seat);
        m_match.setSeats(std::move(seats));
        return SetSeat{step.token, old ? std::optional(std::move(old.mapped())) : std::nullopt};
    }

    Change operator()(const SetWordGame& step) const
    {
        SetWordGame inverse{m_match.wordGame()};
        m_match.setWordGame(step.game);
        return inverse;
    }

    Change operator()(const SetPrinted& step) const
    {
        SetPrinted inverse{m_match.printed()};
        m_match.setPrinted(step.printed);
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

Match edited(Match match, const Edit& edit)
{
    applyEdit(match, edit);
    return match;
}

Edit& operator+=(Edit& edit, Edit more)
{
    std::ranges::move(more, std::back_inserter(edit));
    return edit;
}

std::optional<PrizeIndex> gameChangedBy(const Change& change)
{
    return std::visit(
        [](const auto& step) -> std::optional<PrizeIndex> {
            if constexpr (requires { step.value; })
                return step.index;
            else
                return std::nullopt;
        },
        change);
}

} // namespace bingo
