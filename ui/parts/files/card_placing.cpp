#include "ui/parts/files/card_placing.h"

#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/model/life.h"
#include "ui/document/words.h"

namespace bingo::ui {

QList<ImportDialog::Destination> destinationsFor(const Document& document, bool prefersOpenMatch)
{
    using enum ImportDialog::Destination;
    QList destinations{NewMatch};
    if (document.isEditable())
        destinations = prefersOpenMatch ? QList{CurrentDeck, NewDeck, NewMatch} : QList{NewMatch, NewDeck, CurrentDeck};
    if (document.deck().binding() != nullptr)
        destinations.removeAll(CurrentDeck);
    else if (document.isEditable() && document.deck().size() > 0)
        destinations.insert(destinations.indexOf(CurrentDeck) + 1, Update);
    if (document.deck().binding() == nullptr && document.isEditable() && document.isNight() &&
        document.deck().size() > 0 && !hasPlay(document.match()))
        destinations.insert(destinations.indexOf(CurrentDeck) + 1, InPlaceOfDeck);
    return destinations;
}

bool placeCards(const Context& context, MatchKeeper& keeper, ImportDialog::Choice& choice, const QString& title,
                MatchKeeper::Origin origin)
{
    using enum ImportDialog::Destination;
    Document& document = context.document;
    importing::ImportedCards& imported = choice.outcome.joined.imported;
    const QString step = Words::tr("Import %1 from %2").arg(Words::cards(imported.cards.size()), title);
    if (choice.destination == CurrentDeck) {
        return performInScope(
            context, step, choice.scope,
            [&](const Match& match) { return edits::addCards(match, choice.scope, std::move(imported.cards)); },
            document.isNight() ? Words::tr("These cards would be out of play, and could not win.") : QString());
    }
    if (choice.destination == Update) {
        return performInScope(
            context, Words::tr("Update %1 from %2").arg(Words::cards(imported.cards.size()), title), choice.scope,
            [&](const Match& match) { return edits::updateCards(match, choice.scope, std::move(imported.cards)); });
    }
    Match cards = matchForCards(takeDeck(context, imported));
    if (choice.destination == InPlaceOfDeck) {
        return document.perform(
            {step}, [&](const Match& match, PrizeIndex game) { return edits::switchDeck(match, game, cards.deck(0)); });
    }
    if (choice.destination == NewDeck) {
        return document.perform({.name = step, .thenShow = document.match().prizeCount()},
                                [&](const Match& match, PrizeIndex) { return edits::appendMatch(match, cards); });
    }
    // A pattern that was chosen before there were cards is meant for these.
    if (choice.isForChecking && document.isOpen() && document.deck().size() == 0 &&
        document.deck().grid() == cards.deck(0)->grid())
        applyEdit(cards, {change::SetGoal{0, document.prize().goal}});
    return keeper.start(choice.isForChecking ? withJob(std::move(cards), Job::CheckCards) : std::move(cards), title,
                        choice.work.isEmpty() ? origin : MatchKeeper::Origin::Unique);
}

Deck takeDeck(const Context& context, importing::ImportedCards& imported)
{
    return context.waiter.waitFor(Words::tr("Importing the cards…"), [&](const Task&) { return imported.takeDeck(); });
}

} // namespace bingo::ui
