#include "core/import/layout.h"

#include "core/import/label_text.h"
#include "core/io/card_table.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"

#include <numeric>
#include <set>

namespace bingo::importing {
namespace {

using Columns = std::array<int, cellCount>;

/// What speaks for or against a choice of the card's columns. The highest sum wins.
namespace weight {
/// Times the mean evidence of the sample's records.
constexpr double evidence = 4;
constexpr double writtenCentre = 0.5;
/// For each column that looks like cells and is left out.
constexpr double cellsLeftOut = -2;
/// For each sign that the card's first or last column is really a label.
constexpr double labelAtEdge = -3;
/// A lead smaller than this could as well have gone the other way.
constexpr double clearLead = 0.25;
} // namespace weight

/// What one record says for such a choice.
namespace evidence {
constexpr double validCard = 1;
constexpr double cardWithOddFreeCell = 0.7;
/// Divided further by the number of cells that hold no ball.
constexpr double invalidCard = 0.1;
constexpr double hallCard = 1;
} // namespace evidence

/// What speaks for a column as the label, beside the strength of its heading.
namespace labelWeight {
/// Times the share of its texts that differ, of which this many may repeat at no cost.
constexpr double distinct = 4;
constexpr double forgivenRepeats = 0.2;
constexpr double beforeCard = 0.3;
/// A row index from 0 is the spreadsheet's, not the printer's.
constexpr double notFromZero = 0.5;
/// Keeps rounding from deciding between equals.
constexpr double leastLead = 1e-6;
} // namespace labelWeight

/// The share of records above which something is true of a column.
constexpr double mostly = 0.5;

/// What one column holds across the sample. Counts are shares of its records.
struct Profile {
    double filled = 0;
    double numbers = 0;
    double balls = 0;
    double distinct = 0;
    bool isConstant = false;
    /// Rises from card to card for longer than chance explains.
    bool countsUp = false;
    int labelName = 0;
    bool hasCellName = false;
    bool namesSeries = false;

    [[nodiscard]] int signsOfLabel() const
    {
        return (countsUp ? 1 : 0) + (labelName > 0 ? 1 : 0) + (balls == 0 ? 1 : 0);
    }

    /// Leaving such a column out of the card needs a reason.
    [[nodiscard]] bool looksLikeCells() const
    {
        return hasCellName || (balls > mostly && !countsUp && !isConstant && labelName == 0);
    }
};

Profile profileOf(const Sample& sample, int column, std::string_view heading)
{
    Profile profile{.labelName = labelNameRank(heading),
                    .hasCellName = parseCellName(heading).has_value(),
                    .namesSeries = namesSeries(heading)};
    std::set<std::string_view> texts;
    std::size_t rises = 0;
    std::size_t steps = 0;
    const auto count = static_cast<double>(sample.size());
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const Field field = sample[index].at(column);
        profile.filled += field.value != Field::gap ? 1 / count : 0;
        profile.numbers += field.isNumber() ? 1 / count : 0;
        profile.balls += field.isBall() ? 1 / count : 0;
        if (field.value != Field::gap)
            texts.insert(field.text);
        const int before = index > 0 ? sample[index - 1].at(column).value : Field::gap;
        rises += before >= 0 && field.value > before ? 1 : 0;
        steps += before >= 0 && field.value == before + 1 ? 1 : 0;
    }
    const std::size_t pairs = sample.size() - 1;
    profile.distinct = static_cast<double>(texts.size()) / count;
    profile.isConstant = texts.size() == 1 && sample.size() > 2;
    const bool mostlyStepsByOne = steps >= 2 && steps * 3 >= pairs * 2;
    const bool nearlyAlwaysRises = rises >= 7 && rises * 10 >= pairs * 9;
    const bool countsFromOne = steps == pairs && sample[0].at(column).value == 1;
    profile.countsUp = mostlyStepsByOne || nearlyAlwaysRises || countsFromOne;
    return profile;
}

class Inference {
public:
    Inference(const Sample& sample, Shape shape, const SourceNotes& notes, const Overrides& overrides)
        : m_sample(sample)
        , m_shape(shape)
        , m_overrides(overrides)
    {
        std::map<std::size_t, std::size_t> widths;
        for (std::size_t index = 0; index < sample.size(); ++index)
            ++widths[sample[index].fields.size()];
        m_usualWidth = std::ranges::max_element(widths, {}, [](const auto& entry) {
                           return std::pair(entry.second, entry.first);
                       })->first;
        // A lone short card must still have a place to be short in.
        const std::size_t width = std::max<std::size_t>(widths.rbegin()->first, cellCount + 1);
        for (std::size_t column = 0; column < width; ++column)
            m_profiles.push_back(profileOf(sample, static_cast<int>(column),
                                           column < notes.heading.size() ? notes.heading[column] : ""));
    }

    [[nodiscard]] Layout best() const
    {
        Layout layout;
        double bestScore = std::numeric_limits<double>::lowest();
        double secondScore = bestScore;
        for (const Columns& columns : candidates()) {
            if (!suitsOverrides(columns))
                continue;
            const double score = scoreOf(columns);
            // Among equals the later wins, since a serial more often comes first than last.
            if (score >= bestScore && columns != layout.columns) {
                secondScore = std::exchange(bestScore, score);
                layout.columns = columns;
            } else if (columns != layout.columns) {
                secondScore = std::max(secondScore, score);
            }
        }
        if (bestScore == std::numeric_limits<double>::lowest())
            throw InputError(m_sample[0].line,
                             Message::tr("the cards do not have the columns that the chosen options call for"));
        layout = withColumns(layout.columns);
        layout.isAmbiguous = bestScore - secondScore < weight::clearLead;
        return layout;
    }

    [[nodiscard]] Layout withColumns(const Columns& columns) const
    {
        Layout layout;
        layout.columns = columns;
        layout.labelColumn = labelColumnFor(columns);
        if (m_overrides.labelPlace != LabelPlace::Absent)
            findSeries(layout);
        return completed(layout);
    }

private:
    [[nodiscard]] std::size_t repeatsOf(int column, int otherColumn) const
    {
        std::set<std::pair<std::string_view, std::string_view>> pairs;
        for (std::size_t index = 0; index < m_sample.size(); ++index)
            pairs.emplace(m_sample[index].at(column).text, m_sample[index].at(otherColumn).text);
        return m_sample.size() - pairs.size();
    }

    /// A series stands next to its number, and tells apart the cards that share one.
    void findSeries(Layout& layout) const
    {
        const auto isBeside = [&](int column) {
            return column >= firstDataColumn() && column < width() && m_profiles[column].filled > mostly &&
                   std::ranges::count(layout.columns, column) == 0;
        };
        const bool labelsDiffer = layout.labelColumn >= 0 && repeatsOf(layout.labelColumn, -1) <= 1;
        for (const int offset : {-1, 1}) {
            for (int number = 0; number < width(); ++number) {
                const int series = number + offset;
                if (!isBeside(number) || !isBeside(series) || m_profiles[number].numbers <= mostly ||
                    (m_overrides.labelColumn && number != layout.labelColumn))
                    continue;
                // One repeat is more likely a slip than a second series.
                const std::size_t mended = repeatsOf(number, -1) - repeatsOf(number, series);
                const bool isSeries = m_profiles[series].namesSeries ? mended > 0 : mended > 1 && !labelsDiffer;
                if (isSeries && repeatsOf(number, series) <= 1) {
                    std::tie(layout.seriesColumn, layout.labelColumn, layout.hasSeries) =
                        std::tuple(series, number, true);
                    return;
                }
                if (number == layout.labelColumn && layout.seriesColumn < 0 && m_profiles[series].distinct < mostly)
                    layout.seriesColumn = series;
            }
        }
    }

    void noteUnusedColumns(Layout& layout) const
    {
        for (int column = firstDataColumn(); column < width(); ++column) {
            const Profile& profile = m_profiles[column];
            if (std::ranges::count(layout.columns, column) > 0 || column == layout.labelColumn ||
                (layout.hasSeries && column == layout.seriesColumn))
                continue;
            // A row index from 0 is the spreadsheet's.
            const bool isNumbering =
                profile.numbers > mostly && m_sample.size() > 2 && m_sample[0].at(column).value != 0;
            if (profile.balls > mostly && profile.looksLikeCells() && m_sample.size() > 2)
                layout.unusedCellColumns.push_back(column);
            else if ((profile.labelName > 0 || isNumbering) && profile.filled > mostly && repeatsOf(column, -1) == 0)
                layout.unusedLabelColumns.push_back(column);
        }
    }

    /// Notes what whole records look like beside the card, so that one with a cell too few or too many shows.
    [[nodiscard]] Layout completed(Layout layout) const
    {
        layout.usualWidth = m_usualWidth;
        noteUnusedColumns(layout);
        for (int column = layout.columns.front(); column <= width(); ++column) {
            if (std::ranges::find(layout.columns, column) != layout.columns.end())
                continue;
            if (column == width() || m_profiles[column].numbers <= mostly)
                layout.emptyColumns.push_back(column);
            else
                layout.numberColumns.push_back(column);
        }
        return layout;
    }

    [[nodiscard]] int width() const { return static_cast<int>(m_profiles.size()); }
    [[nodiscard]] int firstDataColumn() const { return m_shape == Shape::Json ? 1 : 0; }

    [[nodiscard]] std::vector<Columns> candidates() const
    {
        std::vector<int> all(width() - firstDataColumn());
        std::iota(all.begin(), all.end(), firstDataColumn());
        std::vector<int> filled = all;
        std::erase_if(filled, [this](int column) { return m_profiles[column].filled == 0; });

        std::vector<Columns> candidates;
        for (const std::vector<int>* list : {&filled, &all}) {
            for (const std::size_t cells : {cellCount - 1, cellCount}) {
                for (std::size_t start = 0; start + cells <= list->size(); ++start) {
                    const std::span run(list->data() + start, cells);
                    // 24 numbers round a single empty column are 25 cells with a gap, wherever that gap is.
                    if (cells < cellCount && run.back() - run.front() == cellCount - 1)
                        continue;
                    Columns& columns = candidates.emplace_back();
                    std::ranges::copy(run.first(centreCell), columns.begin());
                    std::ranges::copy(run.last(centreCell), columns.begin() + centreCell + 1);
                    columns[centreCell] = cells == cellCount ? run[centreCell] : -1;
                }
            }
        }
        return candidates;
    }

    [[nodiscard]] bool suitsOverrides(const Columns& columns) const
    {
        const int cells = columns[centreCell] < 0 ? cellCount - 1 : cellCount;
        const bool hasLabel = m_overrides.labelPlace == LabelPlace::Absent || labelColumnFor(columns) >= 0;
        return m_overrides.cells.value_or(cells) == cells &&
               (!m_overrides.firstColumn || *m_overrides.firstColumn - 1 + firstDataColumn() == columns.front()) &&
               (hasLabel || (!m_overrides.labelPlace && !m_overrides.labelColumn));
    }

    /// Valid cards and hall columns weigh most; then what the columns inside and outside the card look like.
    [[nodiscard]] double scoreOf(const Columns& columns) const
    {
        double score = columns[centreCell] < 0 ? 0 : weight::writtenCentre;
        for (std::size_t index = 0; index < m_sample.size(); ++index)
            score += weight::evidence * evidenceOf(m_sample[index], columns) / static_cast<double>(m_sample.size());
        for (int column = firstDataColumn(); column < width(); ++column) {
            const Profile& profile = m_profiles[column];
            if (std::ranges::find(columns, column) == columns.end())
                score += profile.looksLikeCells() ? weight::cellsLeftOut : 0;
            else if (column == columns.front() || column == columns.back())
                score += weight::labelAtEdge * profile.signsOfLabel();
        }
        return score;
    }

    static double evidenceOf(const Record& record, const Columns& columns)
    {
        Card::Numbers numbers{};
        int strays = 0;
        double validity = evidence::validCard;
        for (Cell cell = 0; cell < cellCount; ++cell) {
            const Field field = record.at(columns[cell]);
            if (field.isBall())
                numbers[cell] = static_cast<std::uint8_t>(field.value);
            // A file that writes FREE elsewhere would write it in the centre too.
            else if (cell != centreCell && field.saysFree() && columns[centreCell] >= 0)
                validity = evidence::cardWithOddFreeCell;
            else if (cell != centreCell || field.value > 0)
                ++strays;
        }
        if (strays > 0 || !repeatedCells(numbers).empty())
            validity = evidence::invalidCard / (1 + strays);
        return validity + (strays <= 1 && (fitsHallColumns(numbers) || fitsHallColumns(transposed(numbers)))
                               ? evidence::hallCard
                               : 0);
    }

    [[nodiscard]] int labelColumnFor(const Columns& columns) const
    {
        const auto isInCard = [&](int column) { return std::ranges::find(columns, column) != columns.end(); };
        if (m_overrides.labelPlace == LabelPlace::Absent)
            return -1;
        if (m_overrides.labelColumn) {
            const int column = *m_overrides.labelColumn - 1 + firstDataColumn();
            return column >= 0 && column < width() && !isInCard(column) ? column : -1;
        }
        int best = -1;
        double bestScore = 0;
        for (int column = 0; column < width(); ++column) {
            const Profile& profile = m_profiles[column];
            const bool isBefore = column < columns.front();
            const bool isAsked = m_overrides.labelPlace == (isBefore ? LabelPlace::First : LabelPlace::Last);
            const bool isPlausible = profile.filled > mostly && (profile.labelName > 0 || !profile.isConstant) &&
                                     (profile.distinct >= mostly || profile.labelName > 0);
            if (isInCard(column) || profile.filled == 0 || (m_overrides.labelPlace ? !isAsked : !isPlausible))
                continue;
            const double score =
                labelWeight::distinct * std::min(profile.distinct + labelWeight::forgivenRepeats, 1.0) +
                profile.labelName + (isBefore ? labelWeight::beforeCard : 0) +
                (m_sample[0].at(column).value == 0 ? 0 : labelWeight::notFromZero);
            if (score > bestScore + labelWeight::leastLead) {
                best = column;
                bestScore = score;
            }
        }
        return best;
    }

    const Sample& m_sample;
    Shape m_shape;
    const Overrides& m_overrides;
    std::size_t m_usualWidth = 0;
    std::vector<Profile> m_profiles;
};

bool isCardTableHeading(const std::vector<std::string>& heading)
{
    std::string joined;
    for (const std::string& name : heading)
        joined += (joined.empty() ? "" : ",") + name;
    return equalsIgnoringCase(joined, cardTableHeader());
}

} // namespace

LabelPlace Layout::labelPlace() const
{
    if (labelColumn < 0)
        return LabelPlace::Absent;
    return labelColumn < columns.front() ? LabelPlace::First : LabelPlace::Last;
}

Layout inferLayout(const Sample& sample, Shape shape, const SourceNotes& notes, const Overrides& overrides)
{
    const Inference inference(sample, shape, notes, overrides);
    if (notes.shuffledColumns && !overrides.cells && !overrides.firstColumn)
        return inference.withColumns(*notes.shuffledColumns);
    if (!isCardTableHeading(notes.heading) || overrides.cells || overrides.firstColumn || overrides.labelColumn ||
        overrides.labelPlace == LabelPlace::Last)
        return inference.best();
    Layout layout;
    std::iota(layout.columns.begin(), layout.columns.end(), 1);
    layout.labelColumn = overrides.labelPlace == LabelPlace::Absent ? -1 : 0;
    layout.isCardTable = true;
    layout.emptyColumns = {cellCount + 1};
    layout.usualWidth = cellCount + 1;
    return layout;
}

} // namespace bingo::importing
