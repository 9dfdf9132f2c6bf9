#include "ui/deal/deck_actions.h"

#include "core/edit/card_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "ui/deal/generate_dialog.h"
#include "ui/deal/repair_dialogs.h"
#include "ui/document/waiting.h"
#include "ui/document/words.h"
#include "ui/files/match_keeper.h"

#include <QMenu>

namespace bingo::ui {

DeckActions::DeckActions(const Context& context, MatchKeeper& keeper, RandomSource random)
    : ActionGroup(context)
    , m_keeper(keeper)
    , m_random(std::move(random))
{
    m_generate = addAction({"generate", tr("Make a Fair &Deck…"), Needs::Nothing, Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                           [this] { this->context().attempt(tr("The deck was not made"), [this] { generate(); }); });
    m_repair = addAction({"repair",
                          tr("Rep&lace Cards That Tie…"),
                          Needs::EditableMatch,
                          {},
                          [this] { return document().state()->lineup().size() > 1; }},
                         [this] { repair(Goal(document().game().goal)); });
}

void DeckActions::fillMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addActions({m_generate, m_repair});
}

void DeckActions::generate()
{
    constexpr std::size_t usualCount = 300;
    DeckRequest request{.count = usualCount,
                        .patterns = patternsOf(document().match(), document().game().deck),
                        .seed = randomBelow(1'000'000, m_random)};
    if (const Deck& deck = document().deck(); deck.size() > 0) {
        request.count = deck.size();
        request.kind = CardKind::of(deck.hand(0).card, deck);
    }
    if (!document().isOpen())
        request.patterns = {parsePattern("any-line")};
    GenerateDialog dialog(request, document().isEditable(), context().window);
    if (dialog.exec() == QDialog::Rejected || (!dialog.startsNewMatch() && !mayDropPrintedCards()))
        return;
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
    const GameIndex firstToUseIt = edits::firstUnplayed(document().match(), document().gameIndex());
    document().perform({.name = tr("Make %1 from seed %2").arg(Words::cards(request.count)).arg(request.seed),
                        .thenShow = firstToUseIt},
                       [&](const Match& match, GameIndex game) {
                           return edits::switchDeck(match, game, std::make_shared<const Deck>(std::move(*deck)));
                       });
}

std::optional<Deck> DeckActions::makeDeck(DeckRequest request) const
{
    const auto make = [&] {
        return waitFor(context().window, tr("Making the cards…"),
                       [&](const Task& task) { return generateDeck(request, task); });
    };
    try {
        return make();
    } catch (const NoCleanDeck& error) {
        const QString detail = Words::sentence(error.what()) + "\n\n" +
                               tr("Bingo Desk can make them all the same, with as few shared ways as it can find.");
        if (!context().prompts.ask(context().window,
                                   {tr("Some cards would have to share a way"), detail, {tr("&Make the Best It Can")}}))
            return std::nullopt;
    }
    request.allowsSharedWays = true;
    return make();
}

bool DeckActions::mayDropPrintedCards() const
{
    const Prompts::Question question{
        tr("Give the games that have not begun a new deck?"),
        tr("Cards that you have printed or sold for them will no longer match, though the labels look the same. Which "
           "cards are in play, and who holds them, starts afresh. Undo brings the old deck back."),
        {tr("&Use a New Deck")}};
    return document().deck().size() == 0 || context().prompts.ask(context().window, question).has_value();
}

void DeckActions::repair(const Goal& goal)
{
    context().attempt(tr("No cards were replaced"), [&] {
        const auto repairs = planRepairs(goal);
        if (!repairs)
            return;
        if (repairs->empty()) {
            context().prompts.tell(context().window, tr("No card needs replacing"),
                                   {tr("No two cards in play win on the same numbers under those patterns.")});
            return;
        }
        std::size_t cards = 0;
        for (const DeckRepair& deck : *repairs)
            cards += deck.replacements.size();
        const Document::Action action{.name = tr("Replace %1").arg(Words::cards(cards)),
                                      .thenShow = edits::firstUnplayed(document().match(), repairs->front().game)};
        if (document().perform(action, [&](const Match& match, GameIndex) { return editFor(match, *repairs); }) &&
            ReprintDialog(document().match(), *repairs, context().window).exec() == QDialog::Accepted)
            emit printRequested(cardsOf(repairs->front().replacements));
    });
}

std::optional<std::vector<DeckRepair>> DeckActions::planRepairs(const Goal& goal)
{
    const Match& match = document().match();
    std::vector<Pattern> patterns;
    bool includesOtherDecks = false;
    if (const auto* shown = std::get_if<Pattern>(&goal)) {
        patterns = patternsOf(match, document().game().deck);
        patterns.insert(patterns.begin(), *shown);
        RepairDialog dialog(patterns, match.deckCount(), context().window);
        if (dialog.exec() == QDialog::Rejected)
            return std::nullopt;
        patterns = dialog.patterns();
        includesOtherDecks = dialog.includesOtherDecks();
    }

    auto replacements = findReplacements(goal, patterns);
    if (!replacements)
        return std::nullopt;
    std::vector<DeckRepair> repairs;
    if (includesOtherDecks)
        repairs = waitFor(context().window, tr("Mending the other games…"),
                          [&, deck = document().game().deck, seed = m_random()](const Task& task) {
                              return repairOtherDecks(match, deck, seed, task);
                          });
    if (!replacements->empty())
        repairs.insert(repairs.begin(), {document().gameIndex(), std::move(*replacements)});
    return repairs;
}

std::optional<std::vector<Replacement>> DeckActions::findReplacements(const Goal& goal,
                                                                      std::span<const Pattern> patterns)
{
    const std::shared_ptr<const Lineup> lineup = document().state()->sharedLineup();
    const std::uint32_t seed = m_random();
    if (const auto* pattern = std::get_if<Pattern>(&goal)) {
        try {
            return waitFor(context().window, tr("Making new cards…"),
                           [&](const Task& task) { return repairSharedWays(*lineup, patterns, seed, task); });
        } catch (const NoCleanDeck& error) {
            if (pattern->ways().size() == 1 && patterns.size() == 1)
                throw;
            const QString detail =
                Words::sentence(error.what()) + "\n\n" +
                tr("Bingo Desk can still replace the cards that are equivalent under %1.").arg(Words::goal(goal));
            if (!context().prompts.ask(context().window,
                                       {tr("Some cards will have to share a way"), detail, {tr("&Replace Those")}}))
                return std::nullopt;
        }
    }
    return waitFor(context().window, tr("Making new cards…"),
                   [&](const Task& task) { return repairEquivalents(*lineup, goal, seed, task); });
}

} // namespace bingo::ui
