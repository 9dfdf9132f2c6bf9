#include "core/import/row_scanner.h"
#include "core/import/sources.h"
#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/label.h"

#include <fmt/core.h>

#include <map>
#include <span>
#include <utility>

namespace bingo::importing {
namespace {

/// A damaged row still counts, so that it is reported. A title with a date or a price in it does not.
bool isCardRow(const RowScanner& rows)
{
    const auto words = std::ranges::count(rows.fields(), Field::word, &Field::value);
    const auto balls = std::ranges::count_if(rows.fields(), &Field::isBall);
    return (balls >= 3 && words < balls) || (balls == 2 && rows.fields().size() == 2);
}

/// Whether empty lines mark where cards end. They may also be strewn anywhere, or stand between all rows.
bool emptyLinesPartCards(std::string_view text, char separator)
{
    constexpr std::size_t sampleBytes = 1 << 20;
    std::map<std::size_t, std::size_t> runsOfLength;
    std::size_t length = 0;
    for (RowScanner rows(text.substr(0, sampleBytes), separator); rows.next(); length += isCardRow(rows) ? 1 : 0) {
        if (length > 0 && (rows.followsEmptyLine() || !isCardRow(rows)))
            ++runsOfLength[std::exchange(length, 0)];
    }
    if (length > 0)
        ++runsOfLength[length];

    std::size_t whole = 0;
    std::size_t broken = 0;
    for (const auto& [rows, count] : runsOfLength)
        (rows % cardSide == 0 ? whole : broken) += count;
    return whole >= broken || (runsOfLength.size() == 1 && !runsOfLength.contains(1));
}

/// Gathers rows into cards.
class BlockBuilder {
public:
    BlockBuilder(const RecordHandler& handle, SourceNotes& notes)
        : m_handle(handle)
        , m_notes(notes)
    {
    }

    [[nodiscard]] std::size_t rowCount() const { return m_rowCount; }

    void addTitle(const std::vector<Field>& fields)
    {
        endRun();
        std::string title;
        for (const Field& field : fields)
            title += (title.empty() || field.text.empty() ? "" : " ") + std::string(field.text);
        std::string letters = title;
        std::erase(letters, ' ');
        const bool isHeading = std::ranges::count(fields, Field::word, &Field::value) >= cardSide ||
                               equalsIgnoringCase(letters, hallLetters);
        noteShuffledLetters(fields);
        if (lookUpKey(letters).find("bingo") != std::string::npos && isHeading)
            m_notes.orientation = Orientation::ByRows;
        const bool isRule = title.find_first_not_of("-=+|_* ") == std::string::npos;
        if (!isHeading && !isRule)
            m_titles = {std::move(title), std::move(m_titles[0])};
    }

    void addRow(std::size_t line, const std::vector<Field>& fields)
    {
        if (m_rowCount >= 2 && startsOtherId(fields))
            endRun();
        if (!m_runStart)
            m_runStart = line;
        m_record.rowLines[m_rowCount] = line;
        m_rows[m_rowCount++] = fields;
        if (m_rowCount == cardSide)
            handOut();
    }

    /// At a sure end of a card: rows left over are a defect.
    void endRun()
    {
        if (m_rowCount > 0) {
            m_record.defect = fmt::format("found {} of a card, expected five", countOf(m_rowCount, "row"));
            m_record.suspectFrom = m_runStart;
            handOut();
        }
        m_runStart.reset();
    }

private:
    void noteShuffledLetters(const std::vector<Field>& heading)
    {
        std::array<int, cellCount> columns{};
        for (Cell cell = 0; cell < cellCount; ++cell) {
            const auto isItsLetter = [cell](const Field& field) {
                return equalsIgnoringCase(field.text, hallLetters.substr(columnOf(cell), 1));
            };
            const auto column = static_cast<int>(std::ranges::find_if(heading, isItsLetter) - heading.begin());
            if (column == std::ssize(heading) || column >= blockStride)
                return;
            columns[cell] = titleColumns + rowOf(cell) * blockStride + column;
        }
        m_notes.orientation = Orientation::ByRows;
        if (!std::ranges::is_sorted(columns))
            m_notes.shuffledColumns = columns;
    }

    /// Whether a column that has been the same in every row of this card changes.
    [[nodiscard]] bool startsOtherId(const std::vector<Field>& fields) const
    {
        if (fields.size() <= cardSide || m_rows[0].size() != fields.size() || m_rows[1].size() != fields.size())
            return false;
        const auto changes = [&](std::size_t column) {
            const std::string_view id = m_rows[0][column].text;
            return !id.empty() && id == m_rows[1][column].text && id != fields[column].text;
        };
        return changes(0) || changes(fields.size() - 1);
    }

    /// Between blanks a missing cell leaves no trace: an id on the first row alone, or a gap in the centre.
    void evenOutRows()
    {
        const std::size_t width = m_rows[1].size();
        auto& first = m_rows[0];
        if (first.size() == width + 1 && m_rows[3].size() == width && !m_rows[1].empty() &&
            m_rows[1].front().value != Field::gap) {
            const bool isLast = first.front().isBall() && !first.back().isBall();
            const bool mayBeId = m_titles[0].empty();
            if (mayBeId) {
                m_titles[0] = isLast ? first.back().text : first.front().text;
                first.erase(isLast ? first.end() - 1 : first.begin());
            }
        }
        auto& middle = m_rows[2];
        if (middle.size() + 1 == width && width >= cardSide &&
            std::ranges::all_of(std::span(middle).subspan(1), &Field::isNumber) &&
            std::ranges::find(middle, 0, &Field::value) == middle.end()) {
            const bool hasIdFirst = width > cardSide && (!middle[0].isBall() || middle[0].text == m_rows[1][0].text ||
                                                         middle[0].value == 3);
            middle.insert(middle.begin() + (hasIdFirst ? static_cast<std::ptrdiff_t>(width) - 3 : 2), Field());
        }
    }

    void handOut()
    {
        m_record.line = m_record.rowLines[0];
        m_record.fields.assign(titleColumns + cardSide * blockStride, Field());
        if (m_rowCount == cardSide) {
            evenOutRows();
            for (int row = 0; row < cardSide; ++row)
                std::copy_n(m_rows[row].begin(), std::min<std::size_t>(m_rows[row].size(), blockStride),
                            m_record.fields.begin() + titleColumns + static_cast<std::ptrdiff_t>(row) * blockStride);
            if (m_rows[0].size() >= blockStride && std::ranges::count_if(m_rows[0], &Field::isBall) >= blockStride)
                m_record.defect = "found cards side by side, expected each below the one before";
            if (m_rows[0].front().value == Field::word && toCapital(m_rows[0].front().text[0]) == 'B' &&
                m_rows[0].front().text.size() <= 2 &&
                toCapital(m_rows[1].front().text.empty() ? ' ' : m_rows[1].front().text[0]) == 'I')
                m_notes.orientation = Orientation::ByColumns;
        }
        // Each title gives two candidates for the label: its first number, as in "Card 501", and all of it.
        for (std::size_t index = 0; index < m_titles.size(); ++index) {
            std::string_view rest = m_titles[index];
            const std::string_view number = takeWord(rest, [](char c) { return !isDigit(c); });
            m_record.fields[2 * index] = Field(number.empty() ? m_titles[index] : number);
            m_record.fields[2 * index + 1] = Field(m_titles[index]);
        }
        m_handle(m_record);
        m_record.defect.clear();
        m_record.suspectFrom.reset();
        m_titles = {};
        m_rowCount = 0;
    }

    const RecordHandler& m_handle;
    SourceNotes& m_notes;
    Record m_record;
    std::array<std::vector<Field>, cardSide> m_rows;
    std::size_t m_rowCount = 0;
    /// The nearest first.
    std::array<std::string, titleColumns / 2> m_titles;
    std::optional<std::size_t> m_runStart;
};

/// Whether the rows from here to the next break are just those that the card lacks.
bool completesCard(RowScanner rows, std::size_t rowsSoFar)
{
    std::size_t count = rowsSoFar + 1;
    while (count <= cardSide && rows.next() && !rows.followsEmptyLine() && isCardRow(rows))
        ++count;
    return count <= cardSide;
}

} // namespace

SourceNotes scanBlocks(std::string_view text, char separator, const RecordHandler& handle, const Task& task)
{
    SourceNotes notes;
    BlockBuilder builder(handle, notes);
    const bool partedByEmptyLines = emptyLinesPartCards(text, separator);
    for (RowScanner rows(text, separator); rows.next();) {
        if (rows.line() % 4096 == 0)
            task.report(rows.bytesRead(), text.size());
        if (!isCardRow(rows)) {
            // A rule between the rows of a drawn table ends nothing.
            if (rows.fields().front().text.find_first_not_of("-=+|_ ") != std::string_view::npos ||
                rows.fields().size() > 1)
                builder.addTitle(rows.fields());
            continue;
        }
        if (partedByEmptyLines && rows.followsEmptyLine() &&
            (builder.rowCount() == 0 || !completesCard(rows, builder.rowCount())))
            builder.endRun();
        builder.addRow(rows.line(), rows.fields());
    }
    builder.endRun();
    return notes;
}

} // namespace bingo::importing
