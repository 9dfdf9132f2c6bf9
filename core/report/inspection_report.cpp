#include "core/report/inspection_report.h"

#include "core/audit/comparison.h"
#include "core/audit/ticks.h"
#include "core/model/counts.h"
#include "core/model/game_number.h"
#include "core/platform/message.h"
#include "core/report/pull_report.h"

#include <fmt/format.h>

#include <map>

namespace bingo::report {

namespace {

using SharedInspection = std::shared_ptr<const Inspection>;

/// A card of a finding.
struct Entry {
    const Finding* finding;
    std::uint32_t group;
    Place place;
};

std::vector<Entry> entriesOf(const Inspection& inspection, std::size_t audit)
{
    std::vector<Entry> entries;
    std::uint32_t group = 0;
    for (const Finding& finding : inspection.findings()) {
        if (finding.audit != audit)
            continue;
        ++group;
        for (const Place place : finding.cards)
            entries.push_back({&finding, group, place});
    }
    return entries;
}

std::string numbersOf(const Finding& finding, const Deck& deck)
{
    const std::string numbers = Cage{deck.highestBall(), false, deck.format()}.names(finding.numbers.balls());
    return finding.otherSets > 0
               ? Message::counted("%1, or %Ln other set", "%1, or %Ln other sets", finding.otherSets, numbers)
               : numbers;
}

std::string letterOf(const Inspection& inspection, const Finding* finding)
{
    return letterOfGroup(finding - inspection.findings().data());
}

std::string fateOf(const Inspection& inspection, Place place)
{
    return inspection.isPulled(place) ? Message::tr("take out") : Message::tr("keep");
}

std::string holderOf(const Lineup& lineup, Place place)
{
    return std::string(lineup.holder(lineup.deckIndex(place)));
}

bool sharesHolder(const Lineup& lineup, const Entry& entry)
{
    const std::string holder = searchKey(holderOf(lineup, entry.place));
    return entry.finding->held > 0 && !holder.empty() && std::ranges::any_of(entry.finding->cards, [&](Place other) {
               return other != entry.place && searchKey(holderOf(lineup, other)) == holder;
           });
}

Table tableOfEntries(const SharedInspection& inspection, std::vector<Entry> entries)
{
    const bool withHolders = inspection->lineup().hasHolders();
    Table table{{Message::tr("Group"), Message::tr("Win together"), Message::tr("On the numbers"), Message::tr("Card"),
                 Message::tr("Keep or take out")},
                entries.size()};
    if (withHolders)
        table.columns.emplace_back(Message::tr("Holder"));
    table.row = [inspection, withHolders,
                 all = std::make_shared<const std::vector<Entry>>(std::move(entries))](std::size_t index) {
        const Entry& entry = all->at(index);
        const Lineup& lineup = inspection->lineup();
        Row row =
            entry.place == entry.finding->cards.front()
                ? Row{letterOf(*inspection, entry.finding),
                      entry.finding->areEquivalent ? Message::tr("Always") : Message::tr("Sometimes"),
                      entry.finding->numbers.empty() ? Message::tr("Any") : numbersOf(*entry.finding, lineup.deck())}
                : Row(3);
        row.emplace_back(titleOf(lineup.deck(), lineup.deckIndex(entry.place)));
        row.emplace_back(fateOf(*inspection, entry.place));
        if (withHolders)
            row.emplace_back(sharesHolder(lineup, entry)
                                 ? Message::tr("%1 (holds another)", holderOf(lineup, entry.place))
                                 : holderOf(lineup, entry.place));
        return row;
    };
    return table;
}

std::vector<std::string> describe(const Audit& audit)
{
    const std::size_t repeats = audit.equivalence.repeatCount();
    std::vector<std::string> sentences{
        repeats == 0
            ? Message::tr("No two cards are equivalent.")
            : Message::counted("%Ln card is equivalent to an earlier card, in %1.",
                               "%Ln cards are equivalent to an earlier card, in %1.", repeats,
                               Message::counted("%Ln group", "%Ln groups", audit.equivalence.groups().size()))};
    if (const auto& shared = audit.sharedWays) {
        sentences.push_back(shared->repeatCount == 0
                                ? Message::tr("No two cards can win on the same numbers.")
                                : Message::counted("%Ln card can win on the same numbers as an earlier one.",
                                                   "%Ln cards can win on the same numbers as an earlier one.",
                                                   shared->repeatCount));
        if (shared->cardsChecked < audit.lineup->size())
            sentences.push_back(Message::tr("That is among the first %1.", counts::cards(shared->cardsChecked)));
        if (shared->listed.size() > SharedWays::mostListed / 2)
            sentences.emplace_back(Message::tr("Not every such set of numbers may be listed."));
    }
    return {fmt::to_string(fmt::join(sentences, " "))};
}

Section sectionOf(const InspectedCards& cards, std::size_t index)
{
    constexpr std::size_t mostShapes = 12;
    constexpr std::size_t mostFigures = 48;
    const Inspection& inspection = *cards.inspection;
    const Audit& audit = inspection.audits()[index];
    const Lineup& lineup = inspection.lineup();
    Section section{.heading = (cards.title.empty() ? "" : cards.title + ": ") + titleOf(audit.goal),
                    .paragraphs = describe(audit)};
    if (!inspection.takenOut().empty())
        section.paragraphs.emplace_back(Message::tr("That leaves aside the cards that have been taken out of play."));
    if (const auto* pattern = std::get_if<Pattern>(&audit.goal)) {
        const std::size_t ways = pattern->ways().size();
        section.grid = pattern->grid();
        section.shapes.assign(pattern->ways().begin(), pattern->ways().begin() + std::min(ways, mostShapes));
        if (ways > mostShapes)
            section.paragraphs.push_back(Message::tr("These are %1 of its %2 winning shapes.", mostShapes, ways));
    }

    std::vector<Entry> entries = entriesOf(inspection, index);
    for (const auto& [finding, group, place] : std::span(entries).first(std::min(entries.size(), mostFigures))) {
        section.cards.push_back({lineup.card(place), lineup.deck().cage(),
                                 titleOf(lineup.deck(), lineup.deckIndex(place)),
                                 Message::tr("Group %1 · %2", letterOf(inspection, finding), fateOf(inspection, place)),
                                 lineup.card(place).cellsOf(finding->numbers)});
    }
    if (entries.size() > mostFigures)
        section.paragraphs.push_back(Message::tr("The first %1 cards are pictured after the table.", mostFigures));
    section.table = tableOfEntries(cards.inspection, std::move(entries));
    return section;
}

std::vector<std::string> describePulling(const Inspection& inspection)
{
    std::vector<std::string> goals;
    for (const Audit& audit : inspection.audits())
        goals.push_back(titleOf(audit.goal));
    const PullList& list = inspection.pullList();
    constexpr std::array promises{Message::mark("no two cards are equivalent under: %1."),
                                  Message::mark("no two cards can win on the same numbers under: %1."),
                                  Message::mark("no two cards of one holder are equivalent under: %1."),
                                  Message::mark("no two cards of one holder can win on the same numbers under: %1.")};
    const PullRules rules = inspection.rules();
    const std::string promise = Message::tr(promises.at((rules.isPerHolder ? 2 : 0) + (rules.partsSharedWays ? 1 : 0)),
                                            fmt::to_string(fmt::join(goals, ", ")));
    const std::size_t outAlready = inspection.takenOut().size();
    if (list.pulled.size() + outAlready == 0)
        return {Message::tr("Keep all of the %1: %2", counts::cards(list.kept), promise)};
    std::vector paragraphs{
        Message::tr("Take out %1 of %2. Then %3", Message::number(list.pulled.size() + outAlready),
                    counts::cards(inspection.box().size()), promise),
        // The search has no say in the cards that are out, so with them the list may not be the shortest.
        outAlready == 0 ? verdictOn(list) : Message::tr("This keeps %1.", counts::cards(list.kept))};
    if (std::ranges::any_of(inspection.takenOut(), [](const Leaver& leaver) { return !leaver.rival; }))
        paragraphs.push_back(
            Message::tr("A card that is like no card that stays could go back. Put back one at a time, "
                        "since two of them may be alike."));
    return paragraphs;
}

std::string rivalOf(const Leaver& leaver, const Lineup& box)
{
    return leaver.rival ? titleOf(box.deck(), box.deckIndex(leaver.rival->place)) : Message::tr("No card that stays");
}

std::string groundsOf(const Leaver::Rival& rival, const Inspection& inspection)
{
    const std::string goal = titleOf(inspection.audits()[rival.goal].goal);
    return rival.isEquivalent ? goal : Message::tr("%1 (they can only tie)", goal);
}

Table tableOfLeavers(const SharedInspection& inspection, std::vector<Leaver> leavers)
{
    const bool withHolders = inspection->box().hasHolders();
    Table table{{Message::tr("Take out"), Message::tr("Same as"), Message::tr("Under")}, leavers.size()};
    if (withHolders)
        table.columns.emplace_back(Message::tr("Holder"));

    table.row = [inspection, withHolders,
                 all = std::make_shared<const std::vector<Leaver>>(std::move(leavers))](std::size_t index) {
        const Lineup& box = inspection->box();
        const Leaver& leaver = all->at(index);
        Row row{titleOf(box.deck(), box.deckIndex(leaver.place)), rivalOf(leaver, box),
                leaver.rival ? groundsOf(*leaver.rival, *inspection) : ""};
        if (withHolders)
            row.emplace_back(holderOf(box, leaver.place));
        return row;
    };
    return table;
}

CardFigure figureOf(const Leaver& leaver, const Inspection& inspection)
{
    const Lineup& box = inspection.box();
    CardFigure figure{
        box.card(leaver.place), box.deck().cage(), titleOf(box.deck(), box.deckIndex(leaver.place)), {}, {}};
    if (const auto& rival = leaver.rival) {
        figure.caption = rival->isEquivalent ? Message::tr("Same as: %1", rivalOf(leaver, box))
                                             : Message::tr("Can tie with: %1", rivalOf(leaver, box));
        if (const Goal& goal = inspection.audits()[rival->goal].goal; std::holds_alternative<Pattern>(goal))
            figure.lit =
                figure.card.cellsOf(compare(box.hand(leaver.place), box.hand(rival->place), goal).sharedSets.at(0));
    } else {
        figure.caption = Message::tr("Could go back");
    }
    return figure;
}

void addInspectionRecords(const InspectedCards& cards, const RowSink& add, const Task& task)
{
    const Inspection& inspection = *cards.inspection;
    const Lineup& lineup = inspection.lineup();
    for (std::size_t audit = 0; audit < inspection.audits().size(); ++audit) {
        task.report(audit, inspection.audits().size());
        for (const Entry& entry : entriesOf(inspection, audit)) {
            add({cards.title, titleOf(inspection.audits()[audit].goal), number(entry.group),
                 entry.finding->areEquivalent ? 1 : 0, numbersOf(*entry.finding, lineup.deck()),
                 nameOf(lineup.deck(), lineup.deckIndex(entry.place)), holderOf(lineup, entry.place),
                 sharesHolder(lineup, entry) ? 1 : 0, inspection.isPulled(entry.place) ? 1 : 0});
        }
    }
}

} // namespace

std::string letterOfGroup(std::size_t finding)
{
    constexpr std::size_t alphabet = 26;
    std::string letters;
    for (std::size_t rest = finding + 1; rest > 0; rest = (rest - 1) / alphabet)
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % alphabet));
    return letters;
}

Report equivalenceOf(std::vector<InspectedCards> inspected, const Task& task)
{
    Report report{Message::tr("Equivalent cards")};
    for (const InspectedCards& cards : inspected) {
        for (std::size_t audit = 0; audit < cards.inspection->audits().size(); ++audit)
            report.sections.push_back(sectionOf(cards, audit));
        std::vector<Leaver> leavers =
            cards.inspection->findLeavers(task.nthOf(&cards - inspected.data(), inspected.size()));
        if (inspected.size() == 1 || !leavers.empty())
            report.sections.push_back(
                {.heading = (cards.title.empty() ? "" : cards.title + ": ") + Message::tr("Cards to take out"),
                 .paragraphs = describePulling(*cards.inspection),
                 .table = tableOfLeavers(cards.inspection, std::move(leavers))});
    }
    report.records = [all = std::move(inspected)](const RowSink& add, const Task& writing) {
        add({"game", "pattern", "group", "equivalent", "numbers", "card", "holder", "holder_has_another", "pull"});
        for (std::size_t index = 0; index < all.size(); ++index)
            addInspectionRecords(all[index], add, writing.nthOf(index, all.size()));
    };
    return report;
}

Report equivalenceOf(const Match& match, const Task& task)
{
    std::map<DeckIndex, std::vector<PrizeIndex>> gamesOfDeck;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game)
        gamesOfDeck[match.gameOf(game).deck].push_back(game);

    std::vector<InspectedCards> inspected;
    inspected.reserve(gamesOfDeck.size());
    for (const auto& [deck, games] : gamesOfDeck) {
        const std::string first = GameNumber(match, games.front()).text();
        inspected.push_back(
            {games.size() == 1 ? Message::tr("Game %1", first)
                               : Message::tr("Games %1 to %2", first, GameNumber(match, games.back()).text()),
             std::make_shared<const Inspection>(std::make_shared<const Lineup>(match, games.back()),
                                                tickedGoals(ticksOf(match, deck)), pullRulesFor(match, games.back()),
                                                pulledCards(match, games.back()),
                                                task.part(0, 0.7).nthOf(deck, match.deckCount()))});
    }
    return equivalenceOf(std::move(inspected), task.part(0.7, 1));
}

Report pullListOf(const SharedInspection& inspection, const Task& task)
{
    // Enough for any box that is searched by hand.
    constexpr std::size_t mostFigures = 1000;
    std::vector<Leaver> leavers = inspection->findLeavers(task);
    Section section{.heading = {}, .paragraphs = describePulling(*inspection)};
    for (const Leaver& leaver : std::span(leavers).first(std::min(leavers.size(), mostFigures)))
        section.cards.push_back(figureOf(leaver, *inspection));
    if (leavers.size() > mostFigures)
        section.paragraphs.push_back(Message::tr("The first %1 cards are pictured after the table.", mostFigures));
    const Table table = section.table = tableOfLeavers(inspection, std::move(leavers));
    return {Message::tr("Cards to take out"), {std::move(section)}, recordsOf(table)};
}

} // namespace bingo::report
