#include "core/import/form_search.h"

#include "core/import/cell_rows.h"
#include "core/import/merit.h"
#include "core/import/page_reader.h"
#include "core/import/record_reader.h"
#include "core/import/row_scanner.h"
#include "core/import/sources.h"
#include "core/platform/message.h"

#include <fmt/core.h>

namespace bingo::importing {
namespace {

/// Whole lines, and enough of them for some dozens of cards.
std::string_view startOf(std::string_view text)
{
    constexpr std::size_t sampleBytes = 1 << 14;
    const std::size_t end = text.find('\n', sampleBytes);
    return text.substr(0, end == std::string_view::npos ? end : std::min(end + 1, 4 * sampleBytes));
}

/// How many cells each line could have. It rules most forms out without trying them.
class Widths {
public:
    void add(std::size_t cells) { m_widths.push_back(cells); }

    [[nodiscard]] bool empty() const { return m_widths.empty(); }

    [[nodiscard]] bool allow(const Form& form) const
    {
        // A card may lack its centre, or have labels and notes beside it.
        constexpr std::size_t mostBeside = 8;
        const std::size_t cells = form.cellsInRow();
        const auto fits = [&](std::size_t width) {
            return width + 1 >= cells && (!form.isOneRow || width <= cells + mostBeside);
        };
        return std::cmp_greater_equal(std::ranges::count_if(m_widths, fits), form.rows());
    }

private:
    std::vector<std::size_t> m_widths;
};

struct Trial {
    Form form;
    /// Of 5×5 cards of numbers, one a row, with their columns inferred.
    bool isTable = false;
    PageReading reading = {};
    Merit merit = {};

    [[nodiscard]] const ImportedCards& imported() const { return reading.imported; }
    [[nodiscard]] bool isUnlabelled() const { return imported().reading.labelPlace == LabelPlace::Absent; }
};

Ambiguity::Choice choiceOf(const Trial& trial, const Trial& other, Overrides overrides)
{
    const Form& form = trial.form;
    if (form.isOneRow != other.form.isOneRow) {
        overrides.shape = form.isOneRow ? Shape::OneARow : Shape::Blocks;
        return {form.isOneRow ? Message::tr("each line is one card") : Message::tr("the cards stand side by side"),
                form.isOneRow ? "--layout row" : "--layout block", overrides};
    }
    if (form.grid != other.form.grid) {
        overrides.grid = form.grid;
        return {Message::tr("these are %1", trial.imported().format.description()),
                fmt::format("--grid {}x{}", form.grid.rows, form.grid.columns), overrides};
    }
    overrides.labelPlace = form.looseLabelIsLast ? LabelPlace::Last : LabelPlace::First;
    return {form.looseLabelIsLast ? Message::tr("each label stands after its card")
                                  : Message::tr("each label stands before its card"),
            form.looseLabelIsLast ? "--label last" : "--label first", overrides};
}

class Search {
public:
    Search(std::string_view text, const Request& request, const Task& task)
        : m_text(text)
        , m_start(startOf(text))
        , m_request(request)
        , m_overrides(request.overrides)
        , m_task(task)
    {
    }

    void tryNumbers()
    {
        const char separator = m_overrides.separator ? *m_overrides.separator : detectSeparator(m_text);
        bool isTable = m_overrides.shape == Shape::OneARow;
        keepingRefusal([&] { isTable = m_overrides.shape ? isTable : looksLikeTable(m_text, separator); });
        if (!m_refusal)
            m_usual = Trial{{.isOneRow = isTable, .separator = separator}, isTable};
        if (isTable && m_overrides.grid.value_or(Grid()) == Grid() && tryTable(separator))
            return;
        m_widths = Widths();
        for (RowScanner rows(m_start, separator); rows.next();)
            m_widths.add(std::ranges::count_if(rows.fields(), &Field::isBall));
        for (const Grid grid : allGrids) {
            if (grid != m_overrides.grid.value_or(grid) || isSettled())
                continue;
            tryPage({.grid = grid, .separator = separator});
            if (grid != Grid())
                tryPage({.grid = grid, .isOneRow = true, .separator = separator});
        }
    }

    void tryWords()
    {
        if (std::ranges::any_of(
                m_trials, [](const Trial& trial) { return trial.merit.cells > 0 && isMostlyGood(trial.imported()); }))
            return;
        const char separator = m_overrides.separator ? *m_overrides.separator : separatorOfCells(m_start);
        TextVote vote;
        m_widths = Widths();
        for (CellRows rows(m_start, separator); const auto row = rows.next();) {
            std::ranges::for_each(row->cells, [&vote](const std::string& cell) { vote.add(Field(cell)); });
            m_widths.add(row->cells.size() - std::ranges::count(row->cells, ""));
        }
        for (const Grid grid : allGrids) {
            if (grid.hasBlanks() || grid != m_overrides.grid.value_or(grid) ||
                (m_request.words.empty() && !vote.isMostlyText()))
                continue;
            for (const bool isOneRow : {false, true})
                tryPage({.grid = grid, .hasItems = true, .isOneRow = isOneRow, .separator = separator});
        }
    }

    [[nodiscard]] ImportedCards readAll() &&
    {
        const auto best = std::ranges::max_element(m_trials, {}, &Trial::merit);
        const bool isFound = best != m_trials.end() && best->merit.cells > 0;
        if (isFound)
            checkRivals(*best);
        PageReading reading = isFound && m_start.size() == m_text.size()
                                  ? std::move(best->reading)
                                  : read(m_text, isFound ? *best : lastResort(), m_task);
        if (reading.imported.cards.empty() && reading.imported.leftOut == 0)
            refuseForLackOfCards();
        if (reading.ambiguity)
            throw Ambiguity(*reading.ambiguity);
        return std::move(reading.imported);
    }

private:
    void keepingRefusal(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const InputError& error) {
            m_refusal = error;
        }
    }

    [[nodiscard]] PageReading read(std::string_view text, const Trial& trial, const Task& task) const
    {
        return trial.isTable ? PageReading{readRecords(text, Shape::OneARow, trial.form.separator, m_request, task)}
                             : readPage(text, trial.form, m_request, task);
    }

    /// False if it cannot be read that way at all.
    bool attempt(Trial trial)
    {
        try {
            trial.reading = read(m_start, trial, m_task.withoutProgress());
        } catch (const Error&) {
            return false;
        }
        trial.merit = Merit(trial.imported(), m_overrides.grid || !m_request.words.empty());
        m_trials.push_back(std::move(trial));
        return true;
    }

    /// True if nothing else need be tried.
    bool tryTable(char separator)
    {
        if (!attempt({{.isOneRow = true, .separator = separator}, true}))
            return false;
        const ImportedCards& table = m_trials.back().imported();
        const bool isClean = table.leftOut * 10 <= table.cards.size();
        // The lines that it has passed over may be the labels.
        if (m_trials.back().isUnlabelled() &&
            std::ranges::count_if(table.warnings, &Diagnostic::line) * 2 >= std::ssize(table.cards))
            tryPage({.isOneRow = true, .separator = separator});
        return isClean;
    }

    void tryPage(Form form)
    {
        if (m_overrides.shape && (m_overrides.shape == Shape::OneARow) != form.isOneRow)
            return;
        if (!m_overrides.grid && !m_widths.empty() && !m_widths.allow(form))
            return;
        form.looseLabelIsLast = m_overrides.labelPlace == LabelPlace::Last;
        if (!attempt({form}) || !m_trials.back().reading.tookLooseLabel ||
            m_overrides.labelPlace.value_or(LabelPlace::Absent) != LabelPlace::Absent)
            return;
        form.looseLabelIsLast = true;
        if (!attempt({form}))
            return;
        // The labels decide this, since a slip can be read away by taking the faulty cell for the label.
        const auto first = m_trials.end() - 2;
        const auto evidence = [](const Trial& trial) {
            return std::pair(trial.merit.labelsCountUp, trial.merit.lessItems);
        };
        const bool areBothGood = std::all_of(first, m_trials.end(), [](const Trial& trial) {
            return trial.merit.cells > 0 && trial.imported().leftOut <= 1;
        });
        if (areBothGood && evidence(first[0]) != evidence(first[1]))
            m_trials.erase(evidence(first[0]) < evidence(first[1]) ? first : first + 1);
    }

    /// Hall cards without a fault can be nothing else.
    [[nodiscard]] bool isSettled() const
    {
        return std::ranges::any_of(m_trials, [](const Trial& trial) {
            return trial.imported().format.isClassic() && trial.merit.cells > 0 && trial.merit.lessRemarks == 0 &&
                   trial.merit.cells + trial.imported().reading.freeCentres ==
                       2 * trial.imported().cards.size() * cellCount;
        });
    }

    void checkRivals(const Trial& best) const
    {
        for (const Trial& rival : m_trials) {
            // A slip in a line of cells must not turn it into the top row of several cards.
            const bool wouldFitLines = best.reading.isSideBySide && best.isUnlabelled() && rival.form.isOneRow &&
                                       rival.merit.cells > 0 && isMostlyGood(rival.imported()) &&
                                       rival.imported().leftOut <= 1 && rival.merit.isProper >= best.merit.isProper;
            const bool differs = rival.imported().cards != best.imported().cards &&
                                 (rival.isTable == best.isTable || !rival.form.isOneRow || !best.form.isOneRow);
            if (differs && (rival.merit == best.merit || wouldFitLines))
                throw Ambiguity(choiceOf(best, rival, m_overrides), choiceOf(rival, best, m_overrides));
        }
    }

    /// With no good reading, the one whose problems are most likely to make sense.
    [[nodiscard]] const Trial& lastResort() const
    {
        for (const Trial& trial : m_trials) {
            const ImportedCards& imported = trial.imported();
            if (imported.cards.size() > 1 && imported.leftOut == 0 && !trial.form.grid.hasBlanks() &&
                !trial.form.hasItems)
                throw InputError(imported.lines.front(),
                                 Message::tr("these could be %1, but their numbers do not keep to their columns "
                                             "(--grid %2x%3 reads them all the same)",
                                             imported.format.description(), trial.form.grid.rows,
                                             trial.form.grid.columns));
        }
        if (m_overrides.grid && !m_trials.empty())
            return *std::ranges::max_element(m_trials, {}, &Trial::merit);
        if (m_refusal)
            throw InputError(*m_refusal);
        if (!m_usual)
            throw InputError(0, Message::tr("found no 3×3, 4×4 or 5×5 cards made of the list's items"));
        return *m_usual;
    }

    std::string_view m_text;
    std::string_view m_start;
    const Request& m_request;
    const Overrides& m_overrides;
    const Task& m_task;
    Widths m_widths;
    std::vector<Trial> m_trials;
    std::optional<Trial> m_usual;
    std::optional<InputError> m_refusal;
};

std::optional<ImportedCards> readOtherJson(std::string_view text, const Request& request, const Task& task)
{
    const std::string_view start = text.substr(0, 1 << 16);
    std::optional<Form> best;
    Merit highest;
    for (const bool hasItems : {false, true}) {
        for (const Grid grid : allGrids) {
            const bool isWanted =
                hasItems ? !grid.hasBlanks() && (!best || best->hasItems) : grid != Grid() && request.words.empty();
            if (!isWanted || grid != request.overrides.grid.value_or(grid))
                continue;
            try {
                const Merit merit(
                    readJsonOf(grid, hasItems, start, start.size() < text.size(), request, task.withoutProgress()),
                    request.overrides.grid || !request.words.empty());
                if (merit.cells > 0 && merit > highest)
                    std::tie(best, highest) = std::pair(Form{grid, hasItems}, merit);
            } catch (const Error&) {
                continue;
            }
        }
    }
    return best ? std::optional(readJsonOf(best->grid, best->hasItems, text, false, request, task)) : std::nullopt;
}

} // namespace

ImportedCards readInBestForm(std::string_view text, const Request& request, const Task& task)
{
    Search search(text, request, task);
    if (request.words.empty())
        search.tryNumbers();
    search.tryWords();
    return std::move(search).readAll();
}

ImportedCards readJsonInBestForm(std::string_view text, const Request& request, const Task& task)
{
    checkJsonLimits(text);
    const auto readClassic = [&] { return readRecords(text, Shape::Json, ',', request, task); };
    std::optional<ImportedCards> classic;
    try {
        if (request.words.empty() && request.overrides.grid.value_or(Grid()) == Grid())
            classic = readClassic();
    } catch (const InputError&) {
        if (auto other = readOtherJson(text, request, task))
            return std::move(*other);
        throw;
    }
    if (auto other = classic && classic->leftOut == 0 ? std::nullopt : readOtherJson(text, request, task);
        other && (!classic || Merit(*other, true) > Merit(*classic, true)))
        return std::move(*other);
    if (!classic)
        throw InputError(0, Message::tr("found no cards of that kind in the JSON"));
    return std::move(*classic);
}

} // namespace bingo::importing
