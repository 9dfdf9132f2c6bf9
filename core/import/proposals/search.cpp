#include "core/import/proposals/search.h"

#include "core/import/layout/doubt.h"
#include "core/import/layout/option_text.h"
#include "core/import/layout/reader.h"
#include "core/import/proposals/block_proposals.h"
#include "core/import/proposals/drawn_proposals.h"
#include "core/import/proposals/refusals.h"
#include "core/import/proposals/row_proposals.h"
#include "core/import/sources/separators.h"
#include "core/io/text_scanning.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

struct Trial {
    /// As it was made, and with what the text has shown.
    Proposal bare;
    Proposal proposal;
    ImportedCards imported;
    Evidence evidence;

    [[nodiscard]] const Layout& layout() const { return proposal.layout; }
    [[nodiscard]] bool isClean() const { return evidence.isBorneOut && imported.leftOut * 10 <= imported.cards.size(); }
};

/// What would pick that trial, and not the other.
Doubt::Answer answerFor(const Trial& trial, const Trial& other)
{
    const Layout& layout = trial.layout();
    if (layout.isOneRow != other.layout().isOneRow)
        return {layout.isOneRow ? Message::tr("each line is one card") : Message::tr("the cards stand side by side"),
                layout.isOneRow ? "--layout row" : "--layout block",
                [shape = layout.isOneRow ? Shape::OneARow : Shape::Blocks](Instructions& told) { told.shape = shape; }};
    if (layout.grid != other.layout().grid)
        return {Message::tr("these are %1", trial.imported.format.description()),
                "--grid " + nameIn(gridNames, layout.grid),
                [grid = layout.grid](Instructions& told) { told.grid = grid; }};
    if (const auto& theirs = other.layout().label;
        layout.label && theirs && placeOf(layout.label->spot.side) != placeOf(theirs->spot.side))
        return labelsStand(layout.label->spot.side);

    const CellRange range = trial.imported.ranges.front();
    return {Message::tr("the first card is at %1", textOf(range)), "--card-at " + textOf(range),
            [range](Instructions& told) { told.pointing = PointedCells{range}; }};
}

class Search {
public:
    Search(const Request& request, const Task& task)
        : m_request(request)
        , m_told(request.told)
        , m_text(request.table.text)
        , m_start(startOf(m_text))
        , m_task(task)
    {
    }

    void tryDrawn(const PointedCells& pointed)
    {
        std::string_view rest = m_text;
        for (std::size_t line = 0; line < pointed.card.lastLine; ++line)
            takeUntil(rest, '\n');
        m_start = m_text.substr(0, m_text.size() - rest.size() + startOf(rest).size());

        for (Proposal& proposal :
             drawnProposals(m_start, shownSplitting(m_request.table, m_told), pointed.card, m_told, hasList())) {
            if (pointed.label)
                proposal.layout.label = labelRuleFor(m_start, proposal.layout, pointed.card, *pointed.label);
            if (!pointed.label || proposal.layout.label)
                attempt(proposal, true);
        }
        if (m_trials.empty())
            throw InputError(0,
                             Message::tr("that cell cannot be the card's label; choose one above, below or beside it"));

        // Whatever else a layout finds, it must find the card that was shown.
        const auto missesCard = [&pointed](const Trial& trial) {
            return std::ranges::none_of(trial.imported.ranges,
                                        [&pointed](const CellRange& range) { return pointed.holds(range); });
        };
        if (!std::ranges::all_of(m_trials, missesCard))
            std::erase_if(m_trials, missesCard);
    }

    void tryInferred()
    {
        const std::optional<char> given = m_request.table.isDerived() ? '\t' : m_told.separator;
        const char ofWords = given ? *given : separatorOfWords(m_start);
        if (tryHeaded(ofWords))
            return;

        if (!hasList())
            tryNumbers(given ? std::vector{*given} : separatorsOfNumbers(m_start));

        TextVote vote;
        Rows rows(m_start, {ofWords});
        for (Row row; !isAnyBorneOut() && rows.next(row);)
            std::ranges::for_each(row.cells, [&vote](const Field& cell) { vote.add(cell.text); });
        if (hasList() || vote.isMostlyText())
            tryKinds({ofWords}, true);
    }

    [[nodiscard]] Found readAll() &&
    {
        const Trial& best = isAnyBorneOut() ? *std::ranges::max_element(m_trials, {}, &Trial::evidence) : lastResort();
        const bool hasRivalColumns =
            best.evidence.isBorneOut && !std::holds_alternative<PointedCells>(m_told.pointing) && checkRivals(best);

        const bool isWhole = m_start.size() == m_text.size();
        Proposal proposal = isWhole ? best.proposal : completed(best.bare, m_text, m_told).value_or(best.proposal);
        if (proposal.labelCertainty == Certainty::Ambiguous && proposal.layout.label) {
            const bool isBeside = proposal.layout.label->spot.side == Side::Left;
            throw twoReadings(labelsStand(isBeside ? Side::Left : Side::Above),
                              labelsStand(isBeside ? Side::Right : Side::Below));
        }

        ImportedCards imported = isWhole ? best.imported : readWhole(proposal, best);
        if (imported.cards.empty() && imported.leftOut == 0)
            throw m_isHeaded ? InputError(0, Message::tr("found a heading, but no cards below it")) : lackOfCards();
        if (hasRivalColumns)
            imported.warn(0,
                          Message::tr("more than one column could be the serial; compare a printed card with what was "
                                      "read (--first-column says where the numbers start)"));
        if (!imported.cards.empty())
            reportDoubts(proposal, imported);
        return {std::move(imported), best.evidence};
    }

private:
    [[nodiscard]] bool hasList() const { return !m_request.words.empty(); }
    [[nodiscard]] bool isAnyBorneOut() const
    {
        return std::ranges::any_of(m_trials, &Evidence::isBorneOut, &Trial::evidence);
    }

    /// True if nothing else need be tried.
    bool attempt(const Proposal& bare, bool isKindGiven)
    {
        try {
            auto proposal = completed(bare, m_start, m_told);
            if (!proposal)
                return false;
            ImportedCards imported = readCards(m_start, proposal->layout, m_request, m_task.withoutProgress());
            const Evidence evidence(*proposal, imported, isKindGiven || m_told.grid || hasList());
            const bool isSettled = areFaultlessHallCards(imported) && evidence.lessRemarks == 0;
            m_trials.push_back({bare, std::move(*proposal), std::move(imported), evidence});
            return isSettled;
        } catch (const InputError& error) {
            m_refusal = m_refusal.value_or(error);
            return false;
        }
    }

    bool tryHeaded(char separator)
    {
        if (m_told.shape == Shape::Blocks || m_told.cells || m_told.firstColumn)
            return false;
        const auto headed = headedProposal(m_start, separator, hasList());
        if (!headed || headed->layout.grid != m_told.grid.value_or(headed->layout.grid))
            return false;

        const bool isCertain = headed->layout.isOrientationCertain || m_request.table.isDerived();
        attempt(*headed, isCertain && (headed->layout.orientation || headed->layout.hasItems));
        m_isHeaded = !m_trials.empty();
        return m_isHeaded && (headed->layout.isOrientationCertain || m_trials.back().isClean() ||
                              (isCertain && m_trials.back().imported.leftOut > 0 && isAnyBorneOut()));
    }

    void tryNumbers(const std::vector<char>& separators)
    {
        m_numbers = {separators.front(), Splitting::Cells::Numbers};
        for (const char separator : separators) {
            if (std::ranges::none_of(m_trials, &Trial::isClean))
                tryKinds({separator, Splitting::Cells::Numbers}, false);
            // A less likely separator counts only if it leaves nothing to remark on.
            std::erase_if(m_trials, [&](const Trial& trial) {
                return trial.layout().splitting.separator != separators.front() && trial.evidence.lessRemarks < 0;
            });
        }
    }

    void tryKinds(Splitting splitting, bool hasItems)
    {
        bool hasCardInEachLine = false;
        for (const Grid grid : {Grid(), Grid::ticket(), Grid::square(4), Grid::square(3)}) {
            if (grid != m_told.grid.value_or(grid) || (hasItems && grid.hasBlanks()))
                continue;
            if (!hasCardInEachLine && m_told.shape != Shape::Blocks &&
                tryAll(rowProposals, {splitting, grid, hasItems}))
                return;

            // Blocks side by side have lines as long, but repeat their numbers within them, unless they are a strip's.
            if (grid == Grid())
                hasCardInEachLine = !hasItems && std::ranges::any_of(m_trials, &Trial::isClean);
            if ((!hasCardInEachLine || grid.hasBlanks()) && m_told.shape != Shape::OneARow &&
                tryAll(blockProposals, {splitting, grid, hasItems}))
                return;
        }
    }

    bool tryAll(decltype(blockProposals) propose, const Layout& kind)
    {
        try {
            return std::ranges::any_of(propose(m_start, kind, m_told),
                                       [this](const Proposal& proposal) { return attempt(proposal, false); });
        } catch (const InputError& error) {
            m_refusal = m_refusal.value_or(error);
            return false;
        }
    }

    /// Throws a Doubt if another reading fits as well. True if that differs only in which column is the serial.
    [[nodiscard]] bool checkRivals(const Trial& best) const
    {
        bool hasRivalColumns = false;
        for (const Trial& rival : m_trials) {
            // A slip in a line of cells must not turn it into the top row of several cards.
            const bool wouldFitLines = best.layout().stencils.size() > 1 && !best.layout().label &&
                                       rival.layout().isOneRow && rival.evidence.isBorneOut &&
                                       rival.imported.leftOut <= 1 && rival.evidence.isProper >= best.evidence.isProper;
            if ((rival.evidence != best.evidence && !wouldFitLines) || rival.imported.cards == best.imported.cards ||
                rival.layout().splitting != best.layout().splitting || rival.imported.ranges == best.imported.ranges)
                continue;
            if (!best.layout().isOneRow || !rival.layout().isOneRow || !best.imported.format.isClassic())
                throw twoReadings(answerFor(best, rival), answerFor(rival, best));
            hasRivalColumns = true;
        }
        return hasRivalColumns;
    }

    /// With no good reading, the one whose problems are most likely to make sense.
    [[nodiscard]] const Trial& lastResort()
    {
        if (m_refusal)
            throw InputError(*m_refusal);
        // The user or a heading has said where the cells are.
        if (std::holds_alternative<PointedCells>(m_told.pointing) ||
            (m_isHeaded && m_trials.front().imported.cards.empty()))
            return m_trials.front();

        std::erase_if(m_trials, [](const Trial& trial) { return !trial.proposal.unusedColumns.empty(); });
        for (const Trial& trial : m_trials) {
            const Grid grid = trial.layout().grid;
            if (trial.imported.cards.size() > 1 && trial.imported.leftOut == 0 && !grid.hasBlanks() &&
                !trial.layout().hasItems)
                throw Doubt(trial.imported.ranges.front().firstLine,
                            Message::tr("these could be %1, but their numbers do not keep to their columns",
                                        trial.imported.format.description()),
                            {{Message::tr("read them all the same"), "--grid " + nameIn(gridNames, grid),
                              [grid](Instructions& told) { told.grid = grid; }}});
        }
        if (const auto fault = m_numbers && !m_told.grid ? faultInShape(m_start, *m_numbers) : std::nullopt)
            throw InputError(*fault);

        // Good cards of another kind would be imported on no evidence.
        std::erase_if(m_trials, [this](const Trial& trial) {
            const bool isHallKind = trial.layout().grid == Grid() && !trial.layout().hasItems;
            return trial.imported.leftOut == 0 || (!isHallKind && !trial.imported.cards.empty()) ||
                   (trial.layout().hasItems && !hasList() && !m_told.grid);
        });
        const auto hasNoCard = [](const Trial& trial) { return trial.imported.cards.empty(); };
        if (std::ranges::all_of(m_trials, hasNoCard) &&
            (m_told.firstColumn || m_told.labelColumn || m_told.cells || m_told.labelPlace))
            throw InputError(0, Message::tr("the cards do not have the columns that the chosen options call for"));
        if (m_trials.empty())
            throw lackOfCards();
        return *std::ranges::max_element(m_trials, {}, [](const Trial& trial) { return trial.imported.cards.size(); });
    }

    /// The start of a long file can miss that its numbers come round again, or that its cards move to other columns.
    [[nodiscard]] ImportedCards readWhole(const Proposal& proposal, const Trial& best) const
    {
        ImportedCards imported = readCards(m_text, proposal.layout, m_request, m_task);
        const auto counted = std::ranges::find_if(m_trials, [&best](const Trial& trial) {
            return trial.layout().skipsGaps && !best.layout().skipsGaps && trial.imported.cards == best.imported.cards;
        });

        Layout other = counted != m_trials.end() ? counted->layout() : proposal.layout;
        if (imported.repeatedLabels > 1 && proposal.labelColumns.spareSeries && other.label)
            other.label->series = proposal.labelColumns.spareSeries;
        if (imported.leftOut <= 1 || other == proposal.layout)
            return imported;

        ImportedCards again = readCards(m_text, other, m_request, m_task.withoutProgress());
        return again.leftOut * 2 < imported.leftOut && again.repeatedLabels <= 1 ? std::move(again)
                                                                                 : std::move(imported);
    }

    static void reportDoubts(const Proposal& proposal, ImportedCards& imported)
    {
        const Layout& layout = proposal.layout;
        const auto nameOf = [&layout](int column) {
            return column < std::ssize(layout.heading) && !layout.heading[column].empty()
                       ? inQuotes(layout.heading[column])
                       : std::to_string(column + 1);
        };
        for (const int column : proposal.labelColumns.passedOver)
            imported.warn(0, Message::tr("column %1 was passed over (--label-column %2 makes it the label)",
                                         nameOf(column), column + 1));

        if (proposal.labelCertainty == Certainty::Likely && layout.label) {
            const Side side = layout.label->spot.side;
            imported.warn(
                0, Message::tr("it was taken that %1, though the other side would fit too (%2 says otherwise)",
                               labelsStand(side).description,
                               labelsStand(placeOf(side) == LabelPlace::First ? Side::Below : Side::Above).option));
        }

        if (layout.isDrawn && !proposal.unusedColumns.empty())
            imported.warn(0, Message::tr("more cells stand right beside the box; it may be too small"));
        if (layout.isDrawn || proposal.unusedColumns.empty())
            return;
        const std::string unused = Message::tr(
            "%1 of numbers, from column %2 on, would be part of no card (--first-column says where the card starts)",
            counts::columns(proposal.unusedColumns.size()), nameOf(proposal.unusedColumns.front()));
        if (proposal.unusedColumns.size() * 2 > cellCount)
            throw InputError(imported.ranges.front().firstLine, unused);
        imported.warn(0, unused);
    }

    const Request& m_request;
    const Instructions& m_told;
    std::string_view m_text;
    std::string_view m_start;
    const Task& m_task;
    std::vector<Trial> m_trials;
    /// The first of them follows a heading that names the cells.
    bool m_isHeaded = false;
    /// The likeliest way to its numbers.
    std::optional<Splitting> m_numbers;
    std::optional<InputError> m_refusal;
};

} // namespace

Found findCards(const Request& request, const Task& task)
{
    Search search(request, task);
    if (const auto* pointed = std::get_if<PointedCells>(&request.told.pointing))
        search.tryDrawn(*pointed);
    else
        search.tryInferred();
    return std::move(search).readAll();
}

} // namespace bingo::importing
