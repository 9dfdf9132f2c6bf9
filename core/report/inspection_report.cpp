#include "core/report/inspection_report.h"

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
    if (list.pulled.empty())
        return {Message::tr("Keep all of the %1: %2", counts::cards(list.kept), promise)};
    return {Message::tr("Take out %1 of %2. Then %3", Message::number(list.pulled.size()),
                        counts::cards(inspection.lineup().size()), promise),
            verdictOn(list)};
}

/// Why a card is taken out.
struct Reason {
    const Finding* finding = nullptr;
    Place kept = 0;
};

/// By place. A pulled card has a rival that stays, though a shared way may be past those that are listed.
std::vector<Reason> reasonsOf(const Inspection& inspection)
{
    std::vector<Reason> reasons(inspection.lineup().size());
    for (const Finding& finding : inspection.findings()) {
        const auto kept = std::ranges::find_if(finding.cards, [&](Place place) { return !inspection.isPulled(place); });
        if (kept == finding.cards.end() || (!finding.areEquivalent && !inspection.rules().partsSharedWays))
            continue;
        for (const Place place : finding.cards) {
            if (reasons[place].finding == nullptr)
                reasons[place] = {&finding, *kept};
        }
    }
    return reasons;
}

Table tableOfPulled(const SharedInspection& inspection)
{
    const bool withHolders = inspection->lineup().hasHolders();
    Table table{{Message::tr("Take out"), Message::tr("Same as"), Message::tr("Under")},
                inspection->pullList().pulled.size()};
    if (withHolders)
        table.columns.emplace_back(Message::tr("Holder"));

    const auto reasons = std::make_shared<const std::vector<Reason>>(reasonsOf(*inspection));
    table.row = [inspection, withHolders, reasons](std::size_t index) {
        const Lineup& lineup = inspection->lineup();
        const Place place = inspection->pullList().pulled.at(index);
        const auto [finding, kept] = (*reasons)[place];
        Row row{titleOf(lineup.deck(), lineup.deckIndex(place)),
                finding != nullptr ? titleOf(lineup.deck(), lineup.deckIndex(kept)) : "",
                finding != nullptr ? titleOf(inspection->audits()[finding->audit].goal) : ""};
        if (withHolders)
            row.emplace_back(holderOf(lineup, place));
        return row;
    };
    return table;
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

Report equivalenceOf(std::vector<InspectedCards> inspected)
{
    Report report{Message::tr("Equivalent cards")};
    for (const InspectedCards& cards : inspected) {
        for (std::size_t audit = 0; audit < cards.inspection->audits().size(); ++audit)
            report.sections.push_back(sectionOf(cards, audit));
        if (inspected.size() == 1 || !cards.inspection->pullList().pulled.empty())
            report.sections.push_back(
                {.heading = (cards.title.empty() ? "" : cards.title + ": ") + Message::tr("Cards to take out"),
                 .paragraphs = describePulling(*cards.inspection),
                 .table = tableOfPulled(cards.inspection)});
    }
    report.records = [all = std::move(inspected)](const RowSink& add, const Task& task) {
        add({"game", "pattern", "group", "equivalent", "numbers", "card", "holder", "holder_has_another", "pull"});
        for (std::size_t index = 0; index < all.size(); ++index)
            addInspectionRecords(all[index], add, task.nthOf(index, all.size()));
    };
    return report;
}

Report equivalenceOf(const Match& match, const Task& task)
{
    std::map<DeckIndex, std::vector<GameIndex>> gamesOfDeck;
    for (GameIndex game = 0; game < match.games().size(); ++game)
        gamesOfDeck[match.game(game).deck].push_back(game);

    std::vector<InspectedCards> inspected;
    inspected.reserve(gamesOfDeck.size());
    for (const auto& [deck, games] : gamesOfDeck) {
        const std::string first = GameNumber(match, games.front()).text();
        inspected.push_back(
            {games.size() == 1 ? Message::tr("Game %1", first)
                               : Message::tr("Games %1 to %2", first, GameNumber(match, games.back()).text()),
             std::make_shared<const Inspection>(std::make_shared<const Lineup>(match, games.back()),
                                                tickedGoals(ticksOf(match, deck)), pullRulesFor(match, games.back()),
                                                task.nthOf(deck, match.deckCount()))});
    }
    return equivalenceOf(std::move(inspected));
}

Report pullListOf(const SharedInspection& inspection)
{
    // Enough for any box that is searched by hand.
    constexpr std::size_t mostFigures = 1000;
    const Table table = tableOfPulled(inspection);
    const std::vector<Reason> reasons = reasonsOf(*inspection);
    const Lineup& lineup = inspection->lineup();
    Section section{.heading = {}, .paragraphs = describePulling(*inspection), .table = table};
    for (std::size_t row = 0; row < std::min(table.rowCount, mostFigures); ++row) {
        const Place place = inspection->pullList().pulled[row];
        const auto [finding, kept] = reasons[place];
        const Card& card = lineup.card(place);
        section.cards.push_back({card, lineup.deck().cage(), titleOf(lineup.deck(), lineup.deckIndex(place)),
                                 finding != nullptr
                                     ? Message::tr("Same as: %1", titleOf(lineup.deck(), lineup.deckIndex(kept)))
                                     : std::string(),
                                 finding != nullptr ? card.cellsOf(finding->numbers) : CellSet()});
    }
    if (table.rowCount > mostFigures)
        section.paragraphs.push_back(Message::tr("The first %1 cards are pictured after the table.", mostFigures));
    return {Message::tr("Cards to take out"), {std::move(section)}, recordsOf(table)};
}

Report pullListOf(const std::shared_ptr<const Inspection>& inspection, const IndexSet& takenOut, const Task& task)
{
    if (takenOut.empty())
        return pullListOf(inspection);

    return pullListOf(
        std::make_shared<const Inspection>(std::make_shared<const Lineup>(inspection->lineup().with(takenOut)),
                                           goalsOf(inspection->audits()), inspection->rules(), task));
}

} // namespace bingo::report
