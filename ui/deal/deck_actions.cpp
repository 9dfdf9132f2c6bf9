#include "ui/deal/deck_actions.h"

#include "core/edit/card_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/label_ranges.h"
#include "core/io/pattern_text.h"
#include "ui/deal/generate_dialog.h"
#include "ui/deal/pattern_checklist.h"
#include "ui/document/waiting.h"
#include "ui/document/words.h"
#include "ui/files/match_keeper.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPlainTextEdit>

namespace bingo::ui {

DeckActions::DeckActions(const Context& context, MatchKeeper& keeper, RandomSource random)
    : ActionGroup(context)
    , m_keeper(keeper)
    , m_random(std::move(random))
{
    m_generate = addAction({"generate", tr("Make a Fair &Deck…"), Needs::Nothing, Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                           [this] { this->context().attempt(tr("The deck was not made"), [this] { generate(); }); });
    m_repair = addAction({"repair",
                          tr("Replace C&lashing Cards…"),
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
    if (dialog.exec() == QDialog::Rejected)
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

void DeckActions::repair(const Goal& goal)
{
    context().attempt(tr("No cards were replaced"), [&] {
        const auto replacements = findReplacements(goal);
        if (!replacements)
            return;
        if (replacements->empty()) {
            context().prompts.tell(context().window, tr("No card needs replacing"),
                                   {tr("No two cards in play clash under those patterns.")});
            return;
        }
        const Document::Action action{.name = tr("Replace %1").arg(Words::cards(replacements->size())),
                                      .thenShow = edits::firstUnplayed(document().match(), document().gameIndex())};
        if (document().perform(action, [&](const Match& match, GameIndex game) {
                return edits::repairCards(match, game, *replacements);
            }))
            offerReprint(cardsOf(*replacements));
    });
}

std::optional<std::vector<Replacement>> DeckActions::findReplacements(const Goal& goal)
{
    const std::shared_ptr<const Lineup> lineup = document().state()->sharedLineup();
    const std::uint32_t seed = m_random();
    if (const auto* pattern = std::get_if<Pattern>(&goal)) {
        const auto patterns = askForRepairPatterns(*pattern);
        if (!patterns)
            return std::nullopt;
        try {
            return waitFor(context().window, tr("Making new cards…"),
                           [&](const Task& task) { return repairSharedWays(*lineup, *patterns, seed, task); });
        } catch (const NoCleanDeck& error) {
            if (pattern->ways().size() == 1 && patterns->size() == 1)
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

std::optional<std::vector<Pattern>> DeckActions::askForRepairPatterns(const Pattern& shown) const
{
    std::vector<Pattern> patterns = patternsOf(document().match(), document().game().deck);
    patterns.insert(patterns.begin(), shown);
    QDialog dialog(context().window);
    dialog.setWindowTitle(tr("Replace clashing cards"));
    dialog.setMinimumWidth(lines(&dialog, 26));
    auto* checklist = new PatternChecklist(patterns);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel({}, tr("A card that wins on the same numbers as an earlier one, under any of these "
                                       "patterns, gets new numbers and keeps its label.")));
    layout->addWidget(checklist);
    layout->addWidget(makeLabel(
        {}, tr("Games that have begun keep their cards. If all have, the new cards go into a new game."), Tone::Quiet));
    layout->addWidget(makeDialogButtons(&dialog, tr("Replace")));
    if (dialog.exec() == QDialog::Rejected)
        return std::nullopt;
    return checklist->ticked();
}

void DeckActions::offerReprint(const IndexSet& cards)
{
    QDialog dialog(context().window);
    dialog.setWindowTitle(tr("Cards to reprint"));
    auto* list = new QPlainTextEdit(toQString(writeLabelRanges(cards, document().deck())));
    list->setObjectName("reprint");
    list->setAccessibleName(dialog.windowTitle());
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    QDialogButtonBox* buttons = makeDialogButtons(&dialog, tr("Print these…"));
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Close"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(
        makeLabel({}, tr("%1 replaced, from %2 on. The printed ones are out of date:")
                          .arg(Words::cards(cards.size()), Words::game(document().match(), document().gameIndex()))));
    layout->addWidget(list);
    layout->addWidget(buttons);
    resizeInLines(&dialog, 28, 12);
    if (dialog.exec() == QDialog::Accepted)
        emit printRequested(cards);
}

} // namespace bingo::ui
