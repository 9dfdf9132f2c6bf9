#include "core/import/source_reader.h"

#include "core/import/layout/doubt.h"
#include "core/import/proposals/refusals.h"
#include "core/import/sources/json_table.h"
#include "core/import/sources/page_table.h"
#include "core/import/sources/separators.h"
#include "core/io/json_text.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

template <typename Pointed>
const Pointed* pointedAs(const Instructions& told, bool fitsSource)
{
    const auto* pointed = std::get_if<Pointed>(&told.pointing);
    if (pointed != nullptr && !fitsSource)
        throw InputError(0, Message::tr("the card that was named is not in this kind of file"));
    return pointed;
}

void checkNotRandom(const Table& table, const ImportedCards& imported)
{
    for (const CellRange& card : table.randomCells.empty() ? std::span<const CellRange>() : imported.ranges) {
        auto run = std::ranges::lower_bound(table.randomCells, card.firstLine - 1, {}, &office::Sheet::Run::row);
        for (; run != table.randomCells.end() && run->row < card.lastLine; ++run) {
            if (run->first <= card.lastColumn && run->end > card.firstColumn)
                throw Doubt(card.firstLine,
                            Message::tr("formulas draw these cards anew whenever the workbook is opened, so the "
                                        "printed ones may differ"),
                            {{Message::tr("take the cards that were saved"), "--saved-values",
                              [](Instructions& told) { told.takesSavedValues = true; }}});
        }
    }
}

/// With no question about what is hidden or random.
ImportedCards readStartOf(const Source& sheet, const Instructions& told)
{
    const Table& whole = *(sheet.withHidden && told.hidden == Hidden::Include ? sheet.withHidden : sheet.table);
    const Source start{.table = std::make_shared<const Table>(Table{whole.kind, std::string(startOf(whole.text))})};
    return SourceReader(start, told).read();
}

/// As a card that is written both as a grid and as a list has.
bool haveSameCells(const ImportedCards& a, const ImportedCards& b)
{
    const auto namesOn = [](const ImportedCards& imported) {
        std::vector<std::string> names;
        for (const std::uint8_t number : imported.cards.front().hand.card.numbers())
            names.push_back(number == Card::free ? "" : Cage{.format = imported.format}.name(Ball(number)));
        std::ranges::sort(names);
        return names;
    };
    return namesOn(a) == namesOn(b);
}

} // namespace

SourceReader::SourceReader(const Source& source, const Instructions& told, std::span<const Item> words, Task task)
    : m_source(source)
    , m_told(told)
    , m_words(words)
    , m_task(std::move(task))
    , m_table(source.table)
{
}

ImportedCards SourceReader::read()
{
    if (m_source.corrected)
        return read(m_source.corrected, m_task).imported;

    const bool isJson = m_table && m_table->kind == Table::Kind::Text &&
                        (m_told.shape ? m_told.shape == Shape::Json : holdsJson(m_table->text));
    pointedAs<PointedBox>(m_told, m_source.pdf != nullptr);
    pointedAs<PointedNode>(m_told, isJson);
    if (m_source.pdf)
        return readPdf();
    return isJson ? readJson() : readSheet();
}

Found SourceReader::read(std::shared_ptr<const Table> table, const Task& task)
{
    m_table = std::move(table);
    Instructions told = m_told;
    for (std::optional<int>* column : {&told.firstColumn, &told.labelColumn}) {
        if (*column && m_table->kind == Table::Kind::Json)
            **column += columnsBeforeJsonCells;
    }
    // The table has the labels that were found round the cards in its first column.
    if (std::holds_alternative<PointedBox>(told.pointing) && told.labelPlace != LabelPlace::Absent)
        told.labelPlace.reset();

    Found found = findCards({*m_table, told, m_words}, task);
    for (const auto& [line, message] : m_table->warnings)
        found.imported.warn(line, message);
    return found;
}

std::optional<Found> SourceReader::tryToRead(std::shared_ptr<const Table> table)
{
    try {
        Found found = read(std::move(table), m_task.withoutProgress());
        return found.evidence.isBorneOut ? std::optional(std::move(found)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

ImportedCards SourceReader::readSheet()
{
    if (m_source.withHidden && !m_told.hidden) {
        const auto all = tryToRead(m_source.withHidden);
        const auto shown = tryToRead(m_source.table);
        if (all &&
            (!shown || all->imported.cards != shown->imported.cards || all->imported.format != shown->imported.format))
            throw doubtAboutHidden();
    }

    ImportedCards imported =
        read(m_told.hidden == Hidden::Include && m_source.withHidden ? m_source.withHidden : m_source.table, m_task)
            .imported;
    if (!m_told.takesSavedValues)
        checkNotRandom(*m_table, imported);
    return imported;
}

ImportedCards SourceReader::readPdf()
{
    std::vector<office::Page> pages;
    pages.reserve(m_source.pdf->pages().size());
    for (std::size_t page = 0; page < m_source.pdf->pages().size(); ++page)
        pages.push_back(pageOf(*m_source.pdf, page, m_told));

    const auto withWarnings = [&](Table table) {
        if (m_source.pdf->isRecognisedScan())
            table.warnings.push_back({0, Message::tr("this PDF is a scan whose text a program has recognised, so its "
                                                     "digits may be wrong; compare every card with the paper")});
        for (std::size_t page = 0; page < pages.size(); ++page) {
            if (pages[page].words.empty())
                table.warnings.push_back(
                    {0, Message::tr("page %1 has no text, and was passed over; it may be a scan", page + 1)});
        }
        return std::make_shared<const Table>(std::move(table));
    };

    if (const auto* pointed = std::get_if<PointedBox>(&m_told.pointing))
        return read(withWarnings(tableOfCardsLike(*pointed, m_told.grid, m_told.labelPlace, pages, m_task)), m_task)
            .imported;

    const auto tight = withWarnings(tableOfPages(pages, Spacing::Tight, m_task));
    auto best = tryToRead(tight);
    if (best && best->evidence.lessRemarks == 0 && !best->imported.format.hasItems())
        return std::move(best->imported);

    // The lines of wrapped cells can make cards of their own, so these count before more cards do.
    auto loose = tryToRead(withWarnings(tableOfPages(pages, Spacing::Loose, m_task)));
    if (loose && (!best || loose->evidence.lessRemarks >= best->evidence.lessRemarks))
        return std::move(loose->imported);

    // With no card at all, the faults are those of the guess, and not of the pages.
    ImportedCards imported = read(tight, m_task).imported;
    if (imported.cards.empty())
        throw lackOfCards();
    return imported;
}

ImportedCards SourceReader::readJson()
{
    const std::optional<std::string> strict = strictJson(m_source.table->text);
    const std::string_view text = strict ? *strict : m_source.table->text;
    checkJsonLimits(text);

    const auto sample = std::make_shared<const JsonNode>(sampleOfJson(text));
    const JsonPath path = choosePath(sample);
    m_table = m_source.table;
    return read(std::make_shared<const Table>(tableOfJson(sample, path, text, m_task.part(0, 0.8))),
                m_task.part(0.8, 1))
        .imported;
}

JsonPath SourceReader::choosePath(const std::shared_ptr<const JsonNode>& sample)
{
    struct Tried {
        JsonPath path;
        Found found;
    };

    const auto bareTree = std::make_shared<const Table>(Table{.kind = Table::Kind::Json, .tree = sample});
    m_table = bareTree;
    const auto* pointed = std::get_if<PointedNode>(&m_told.pointing);
    const std::vector<JsonPath> paths = pathsIn(*sample, pointed);
    if (paths.empty())
        throw pointed != nullptr
            ? InputError(0,
                         Message::tr("that part of the JSON holds no card; choose one that has all the cells of one"))
            : lackOfCards();

    std::vector<Tried> tried;
    for (const JsonPath& path : paths.size() > 1 ? paths : std::vector<JsonPath>()) {
        if (auto found = tryToRead(std::make_shared<const Table>(tableOfJson(sample, path))))
            tried.push_back({path, std::move(*found)});
    }
    if (tried.empty())
        return paths.front();

    const auto cellsOf = [](const Tried& one) {
        return std::pair(!one.found.imported.format.hasItems(), one.found.evidence.cells);
    };
    const Tried& best = *std::ranges::max_element(tried, {}, cellsOf);
    const auto answerFor = [&sample](const Tried& one) -> Doubt::Answer {
        const std::size_t depth =
            one.path.steps.back().kind == JsonStep::Kind::Named ? one.path.steps.size() : one.path.cellsDepth;
        const std::string pointer = pointerTo(*sample, chainsAt(*sample, one.path.steps, depth).front());
        return {Message::tr("the first card is at %1", pointer), "--card-at " + pointer,
                [pointer](Instructions& told) { told.pointing = PointedNode{pointer}; }};
    };
    for (const Tried& rival : tried) {
        const ImportedCards& theirs = rival.found.imported;
        if (rival.path.steps != best.path.steps && theirs.leftOut == 0 &&
            theirs.format.hasItems() == best.found.imported.format.hasItems() &&
            !haveSameCells(theirs, best.found.imported)) {
            m_table = bareTree;
            throw twoReadings(answerFor(best), answerFor(rival));
        }
    }
    return best.path;
}

office::Page pageOf(const office::Pdf& pdf, std::size_t page, const Instructions& told)
{
    office::Page turned = pdf.pages().at(page);
    turned.turnClockwise(told.turn);
    return turned;
}

bool isPointedAt(const CellRange& card, const Table& table, const Pointing& pointing)
{
    if (const auto* cells = std::get_if<PointedCells>(&pointing))
        return cells->holds(card);
    const auto* box = std::get_if<PointedBox>(&pointing);
    return box != nullptr && table.originOf(card.firstLine) == box->page + 1 &&
           box->card.holdsMiddleOf(boxOf(table, card));
}

bool hasCardAt(const Source& sheet, const Instructions& told)
{
    try {
        return std::ranges::any_of(readStartOf(sheet, told).ranges, [&](const CellRange& card) {
            return isPointedAt(card, *sheet.table, told.pointing);
        });
    } catch (const InputError&) {
        return false;
    }
}

std::vector<std::size_t> likelySheets(std::span<const Source> sheets, const Instructions& told)
{
    // Any table of text could pass for word cards, so those count less.
    enum class Content : std::uint8_t { NoCards, WordCards, NumberCards };
    const auto contentOf = [&told](const Source& sheet) {
        try {
            const ImportedCards imported = readStartOf(sheet, told);
            return imported.cards.empty() ? Content::NoCards
                                          : (imported.format.hasItems() ? Content::WordCards : Content::NumberCards);
        } catch (const Doubt&) {
            return Content::WordCards;
        } catch (const InputError&) {
            return Content::NoCards;
        }
    };

    const auto isOnShow = [&told](const Source& sheet) { return !sheet.isHidden || told.hidden == Hidden::Include; };
    const auto sizeOf = [&](const Source& sheet) {
        return sheet.table && isOnShow(sheet) ? sheet.table->text.size() : 0;
    };
    std::vector likely{static_cast<std::size_t>(std::ranges::max_element(sheets, {}, sizeOf) - sheets.begin())};
    Content best = Content::NoCards;
    for (std::size_t index = 0; index < sheets.size() && sheets.size() > 1; ++index) {
        const Content content = isOnShow(sheets[index]) ? contentOf(sheets[index]) : Content::NoCards;
        if (content == Content::NoCards || content < best)
            continue;
        if (std::exchange(best, content) != content)
            likely.clear();
        likely.push_back(index);
    }
    return likely;
}

} // namespace bingo::importing
