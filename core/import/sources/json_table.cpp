#include "core/import/sources/json_table.h"

#include "core/import/labels/column_names.h"
#include "core/import/sources/field.h"
#include "core/import/sources/rows.h"
#include "core/model/counts.h"
#include "core/model/grid.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace bingo::importing {
namespace {

using Nodes = std::vector<const JsonNode*>;

/// A card's node, taken apart.
struct JsonCard {
    Nodes cells;
    /// How many cells each row has. A plain list is one row.
    std::vector<std::size_t> rows;
    /// That of the first row, if it has one.
    std::string_view rowKey;
    std::string_view series;
    std::string_view key;
    std::string_view id;
    int idRank = 0;
};

void addValuesBelow(const JsonNode& node, Nodes& values)
{
    if (node.kind == JsonNode::Kind::Value)
        values.push_back(&node);
    for (const JsonNode& child : node.children)
        addValuesBelow(child, values);
}

/// The lists on the way to the cards that are known to be something else.
void warnOfOtherLists(const JsonNode& root, const JsonChain& card, Table& table)
{
    for (const JsonNode* parent = &root; const JsonNode* node : card) {
        for (const JsonNode& other : std::exchange(parent, node)->children) {
            if (other.isMember && other.isContainer() && &other != node && namesOtherList(other.key))
                table.warnings.push_back(
                    {0, Message::tr("the list %1 is no card, and was passed over", inQuotes(other.key))});
        }
    }
}

class JsonTableWriter {
public:
    explicit JsonTableWriter(const JsonPath& path)
        : m_path(path)
    {
    }

    /// Takes the usual shape of a card from the first ones.
    void start(const std::vector<JsonChain>& cards)
    {
        std::map<std::vector<std::size_t>, std::size_t> shapes;
        for (const JsonChain& chain : cards) {
            read(*chain.back());
            ++shapes[m_card.rows];
        }
        const std::vector<std::size_t>& usual = std::ranges::max_element(shapes, {}, [](const auto& entry) {
                                                    return std::pair(entry.second, entry.first);
                                                })->first;
        m_rowCount = usual.size();
        m_width = usual.front();
        read(*cards.front().back());
        if (!isInPieces())
            addHeading();
    }

    void add(const JsonNode& node)
    {
        read(node);
        if (m_card.cells.empty() && !readOddOne(node))
            return;

        if (!isInPieces()) {
            table.addCell(m_card.series);
            table.addCell(m_card.idRank > 0 ? m_card.id : m_card.key);
        }
        for (std::size_t row = 0, next = 0; row < m_card.rows.size(); next += m_card.rows[row++])
            addRow(std::span(m_card.cells).subspan(next, m_card.rows[row]), row);
        if (m_card.rows.size() != m_rowCount)
            noteDefect(Message::tr("found %1 of a card, expected %2", counts::rows(m_card.rows.size()), m_rowCount));

        // One long list of numbers is many cards, counted off.
        if (node.isContainer() || ++m_looseCells % cellCount == 0)
            table.endLine(node.line);
    }

    Table table{.kind = Table::Kind::Json};

private:
    /// The path leads to rows or single cells, and only the table shows which make a card.
    [[nodiscard]] bool isInPieces() const { return m_rowCount == 1 && m_width < 8; }

    /// One among the cards that has as many values, but another shape, must not be lost without a word.
    bool readOddOne(const JsonNode& node)
    {
        addValuesBelow(node, m_card.cells);
        m_card.rows = {m_card.cells.size()};
        if (m_card.cells.size() + 1 < m_rowCount * m_width || m_card.cells.size() > mostCellsInRow / 2 || isInPieces())
            return false;
        noteDefect(Message::tr("found a card that is written unlike the others"));
        return true;
    }

    void read(const JsonNode& node)
    {
        m_card.cells.clear();
        m_card.rows.clear();
        m_card.rowKey = m_card.series = m_card.key = m_card.id = {};
        m_card.idRank = 0;
        walk(node, m_path.cardDepth);
        if (m_path.label)
            readShownLabel(node);
    }

    void walk(const JsonNode& node, std::size_t depth)
    {
        const std::span steps = std::span(m_path.steps).subspan(depth);
        const std::size_t before = m_card.cells.size();
        if (depth < m_path.cellsDepth) {
            for (const JsonNode* child : childrenAt(node, steps.front()))
                walk(*child, depth + 1);
        } else if (std::ranges::count(steps, JsonStep::Kind::Named, &JsonStep::kind) + 2 > std::ssize(steps)) {
            addCells(node, steps);
        } else {
            for (const JsonNode* row : childrenAt(node, steps.front())) {
                if (m_card.rows.empty())
                    m_card.rowKey = row->key;
                addCells(*row, steps.subspan(1));
            }
        }
        if (m_card.cells.size() > before)
            readNames(node, depth);
    }

    void addCells(const JsonNode& node, std::span<const JsonStep> steps)
    {
        const std::size_t before = m_card.cells.size();
        addCellsBelow(node, steps, m_card.cells);
        if (m_card.cells.size() > before)
            m_card.rows.push_back(m_card.cells.size() - before);
    }

    /// An id that is nearer to the cells counts before one further out.
    void readNames(const JsonNode& node, std::size_t depth)
    {
        if (depth == m_path.keyDepth)
            m_card.key = node.key;

        const bool isPair = depth < m_path.cellsDepth && node.kind == JsonNode::Kind::Array &&
                            m_path.steps[depth].kind == JsonStep::Kind::Named;
        const bool hasId = m_card.idRank > 0;
        for (const JsonNode& child :
             node.kind == JsonNode::Kind::Object || isPair ? std::span(node.children) : std::span<const JsonNode>()) {
            const int rank = child.isContainer() || hasId ? 0 : (isPair ? 1 : labelNameRank(child.key));
            if (rank > m_card.idRank)
                std::tie(m_card.id, m_card.idRank) = std::pair(std::string_view(child.text), rank);
            else if (!child.isContainer() && namesSeries(child.key))
                m_card.series = child.text;
        }
    }

    void readShownLabel(const JsonNode& card)
    {
        const JsonNode* node = &card;
        for (const std::string& name : m_path.label.value_or(std::vector<std::string>())) {
            const auto child = std::ranges::find(node->children, name, &JsonNode::name);
            node = child != node->children.end() ? &*child : &card;
        }
        m_card.id = node->text;
        m_card.idRank = m_path.keyDepth ? 0 : 1;
    }

    /// The cells' places, where their keys or a ticket's rows show them. Otherwise they are only counted.
    void addHeading()
    {
        const std::string rowKey = lookUpKey(m_card.rowKey);
        const std::string_view cellKey = m_card.cells.front()->key;
        const bool isByColumns = rowKey.starts_with("col") || isHallLetter(rowKey);
        const bool isPlaced = m_rowCount > 1 && (isByColumns || rowKey.starts_with("row") || isHallLetter(cellKey) ||
                                                 m_rowCount != m_width);
        const std::size_t cells = m_rowCount * m_width;

        table.addCell("series");
        table.addCell("card");
        for (std::size_t cell = 0; cell < cells; ++cell) {
            const std::size_t outer = cell / m_width + 1;
            const std::size_t inner = cell % m_width + 1;
            if (isPlaced)
                table.addCell(fmt::format("r{}c{}", isByColumns ? inner : outer, isByColumns ? outer : inner));
            else if (m_rowCount == 1 && cell < m_card.cells.size() && positionNamed(cellKey))
                table.addCell(m_card.cells[cell]->key);
            else
                table.addCell(fmt::format("n{}", cell + 1));
        }
        table.endLine(0);
    }

    void addRow(std::span<const JsonNode* const> cells, std::size_t row)
    {
        const auto isFree = [](const JsonNode* cell) {
            return Field(cell->text).saysFree() || cell->text.empty() || cell->text == "0";
        };
        const bool lacksCentre = cells.size() + 1 == m_width && m_width % 2 == 1 && row * 2 + 1 == m_rowCount &&
                                 (m_rowCount == m_width || m_width == cellCount) && std::ranges::none_of(cells, isFree);
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (lacksCentre && cell == m_width / 2)
                table.addCell({});
            table.addCell(cells[cell]->text);
        }
        if (cells.size() != m_width && !lacksCentre && !isInPieces())
            noteDefect(Message::tr("found a row of %1, expected %2", counts::cells(cells.size()), m_width));
    }

    void noteDefect(std::string defect) { table.defects.emplace(table.origins.size() + 1, std::move(defect)); }

    const JsonPath& m_path;
    JsonCard m_card;
    std::size_t m_rowCount = 0;
    std::size_t m_width = 0;
    std::size_t m_looseCells = 0;
};

} // namespace

Table tableOfJson(std::shared_ptr<const JsonNode> sample, const JsonPath& path, std::optional<std::string_view> text,
                  const Task& task)
{
    const std::vector<JsonChain> cards = chainsAt(*sample, path.steps, path.cardDepth);
    JsonTableWriter writer(path);
    writer.start(cards);
    writer.table.nodes.resize(writer.table.origins.size());
    for (const JsonChain& chain : cards) {
        if (chain.back()->isContainer())
            writer.table.nodes.push_back(chain);
        if (!text)
            writer.add(*chain.back());
    }

    const auto isOnPath = [&path](const JsonNode& node, std::span<const JsonNode> parents) {
        const auto leadsTo = [](const JsonStep& step, const JsonNode& parent) { return step.leadsTo(parent); };
        return path.steps[path.cardDepth - 1].leadsTo(node) &&
               std::ranges::equal(std::span(path.steps).first(path.cardDepth - 1), parents.subspan(1), leadsTo);
    };
    if (text) {
        forEachJsonNode(
            *text, path.cardDepth,
            [&](const JsonNode& node, std::span<const JsonNode> parents) {
                if (isOnPath(node, parents))
                    writer.add(node);
            },
            task);
    }
    warnOfOtherLists(*sample, cards.front(), writer.table);
    writer.table.tree = std::move(sample);
    return std::move(writer.table);
}

} // namespace bingo::importing
