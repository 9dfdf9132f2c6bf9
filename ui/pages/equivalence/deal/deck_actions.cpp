#include "ui/pages/equivalence/deal/deck_actions.h"

#include "core/edit/card_edits.h"
#include "core/edit/check_edits.h"
#include "core/edit/new_matches.h"
#include "core/edit/scope.h"
#include "core/io/pattern_text.h"
#include "core/words/paper.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/deal/generate_dialog.h"
#include "ui/pages/equivalence/deal/repair_dialogs.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/files/match_keeper.h"
#include "ui/toolkit/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

DeckActions::DeckActions(const PageContext& context)
    : ActionGroup(context)
    , m_navigator(context.navigator)
    , m_keeper(context.keeper)
    , m_exports(context.exports)
    , m_random(context.random)
{
    m_generate = addAction({"generate", tr("Make a Fair &Deck…"), Needs::Nothing, Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                           [this] { this->context().attempt(tr("The deck was not made"), [this] { generate(); }); });
    m_repair = addAction({"repair",
                          tr("Rep&lace Cards That Tie…"),
                          Needs::EditableMatch,
                          {},
                          [this] { return document().state()->lineup().size() > 1; }},
                         [this] { repair(); });
    m_items = addAction({"editItems",
                         tr("&Words and Pictures"),
                         Needs::OpenMatch,
                         {},
                         [this] { return hasWordGame(document().match()); }},
                        [this] { m_navigator.goToUncovered(PageName::Words); });
    m_reprint = addAction({"reprint",
                           tr("Cards to &Reprint…"),
                           Needs::OpenMatch,
                           {},
                           [this] {
                               return std::ranges::any_of(document().match().checks(), [](const auto& entry) {
                                   return !entry.second.toReprint.empty();
                               });
                           }},
                          [this] { showReprints({}); });
    keepTo({Job::Night, Job::CheckCards}, {m_generate, m_items});
}

void DeckActions::fillMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addActions({m_generate, m_repair, m_reprint, m_items});
}

void DeckActions::generate()
{
    constexpr std::size_t usualCount = 300;
    DeckRequest request{.count = usualCount,
                        .patterns = patternsOf(document().match(), document().deckIndex()),
                        .seed = randomBelow(1'000'000, m_random)};
    if (const Deck& deck = document().deck(); deck.size() > 0) {
        request.count = deck.size();
        request.kind = CardKind::of(deck.hand(0).card, deck);
        request.items.assign(deck.format().items().begin(), deck.format().items().end());
    } else {
        request.kind = CardKind::inFormat(CardFormat(deck.grid()));
    }
    if (!document().isOpen())
        request.patterns = {parsePattern("any-line")};
    GenerateDialog dialog(request, document().isEditable(), context().window);
    protectTypedWork(&dialog);
    do {
        if (dialog.exec() == QDialog::Rejected)
            return;
    } while (!dialog.startsNewMatch() && !mayDropPrintedCards());
    request = dialog.request();
    std::optional<Deck> deck = makeDeck(request);
    if (!deck)
        return;
    if (dialog.startsNewMatch()) {
        m_keeper.start(request.patterns.empty()
                           ? matchForCards(std::move(*deck))
                           : matchForPatterns(std::make_shared<const Deck>(std::move(*deck)), request.patterns),
                       tr("Fair deck"), MatchKeeper::Origin::Unique);
        return;
    }
    const PrizeIndex firstToUseIt = edits::firstUnplayed(document().match(), document().gameIndex());
    document().perform({.name = tr("Make %1 from seed %2").arg(Words::cards(request.count)).arg(request.seed),
                        .thenShow = firstToUseIt},
                       [&](const Match& match, PrizeIndex game) {
                           return edits::switchDeck(match, game, std::make_shared<const Deck>(std::move(*deck)));
                       });
}

std::optional<Deck> DeckActions::makeDeck(DeckRequest request) const
{
    const auto make = [&] {
        return context().waiter.waitFor(tr("Making the cards…"),
                                        [&](const Task& task) { return generateDeck(request, task); });
    };
    try {
        return make();
    } catch (const NoCleanDeck& error) {
        const QString detail = Words::sentence(error.what()) + "\n\n" +
                               tr("Bingo Desk can make them all the same, with as few such cards as it can find.");
        if (!context().prompts.ask(
                context().window,
                {tr("Some cards would have to win on the same numbers"), detail, {tr("&Make the Best It Can")}}))
            return std::nullopt;
    }
    request.allowsSharedWays = true;
    return make();
}

bool DeckActions::mayDropPrintedCards() const
{
    const Prompts::Question question{
        tr("Give the games that have not begun a new deck?"),
        tr("Cards that you have printed or sold for them will no longer match, though the card numbers look the same. "
           "Which "
           "cards are in play, and who holds them, starts afresh. Undo brings the old deck back."),
        {tr("&Use a New Deck")}};
    return document().deck().size() == 0 || context().prompts.ask(context().window, question).has_value();
}

void DeckActions::repair()
{
    RepairRequest request{.game = document().gameIndex(), .goal = document().prize().goal, .seed = m_random()};
    if (const Pattern* pattern = document().prize().pattern()) {
        // Someone who is checking cards means the ticked patterns, and a caller the game at hand.
        const auto ticked = tickedPatterns(ticksOf(document().match(), document().deckIndex()));
        request.patterns =
            m_navigator.current() == PageName::Equivalence && !ticked.empty() ? ticked : std::vector{*pattern};
    }
    RepairDialog dialog(document().match(), std::move(request), context().window);
    if (dialog.exec() == QDialog::Accepted)
        applyRepairs(dialog.plan().repairs);
}

bool DeckActions::replacePulled(const std::shared_ptr<const Inspection>& inspection)
{
    const int steps = document().history().index();
    context().attempt(tr("No card was replaced"), [&] {
        const DeckRepair repair =
            context().waiter.waitFor(tr("Looking for new cards…"), [&, seed = m_random()](const Task& task) {
                return repairPulled(document().match(), document().gameIndex(), *inspection, seed, task);
            });
        const QString count = Words::cards(repair.replacements.size());
        const Prompts::Question question{
            tr("Give %1 new numbers?").arg(count),
            tr("%1 will have to be printed again. Every other card stays as it is.")
                    .arg(Words::cardList(inspection->lineup(), inspection->pullList().pulled)) +
                "\n\n" +
                tr("Applies to: %1. A game that has begun keeps its old cards.")
                    .arg(Words::games(waitingScope(document().match(), document().gameIndex()), document().match())),
            {tr("&Replace %1").arg(count)}};
        if (context().prompts.ask(context().window, question))
            applyRepairs({repair});
    });
    return document().history().index() != steps;
}

void DeckActions::applyRepairs(const std::vector<DeckRepair>& repairs)
{
    const bool staysOnShow = lifeOf(document().match(), document().gameIndex()) == Life::Waiting &&
                             document().deckIndex() == document().match().gameOf(repairs.front().game).deck;
    Document::Action action{tr("Replace %1").arg(Words::cards(RepairPlan{repairs}.cardCount()))};
    action.undoWarning = tr("Any cards that you have printed with the new numbers would no longer match. Redo brings "
                            "those numbers back, but replacing again gives others.");
    if (!staysOnShow)
        action.thenShow = edits::firstUnplayed(document().match(), repairs.front().game);
    if (document().perform(action, [&](const Match& match, PrizeIndex) {
            return edits::withReprintsNoted(match, editFor(match, repairs));
        }))
        showReprints(repairs);
}

void DeckActions::showReprints(std::span<const DeckRepair> repairs)
{
    ReprintDialog dialog(document().match(), document().gameIndex(), repairs, document().isEditable(),
                         context().window);
    while (dialog.exec() != QDialog::Rejected) {
        const DeckIndex deck = document().match().gameOf(dialog.game()).deck;
        const IndexSet cards = cardsToReprint(document().match(), deck);
        if (dialog.result() == ReprintDialog::printed) {
            document().perform(
                {tr("Mark %1 as reprinted").arg(Words::cards(cards.size()))},
                [&](const Match& match, PrizeIndex) { return edits::markReprinted(match, deck, cards); });
            return;
        }
        document().showGame(dialog.game());
        m_exports.printCards(cards);
    }
}

} // namespace bingo::ui
