#include "core/io/text_scanning.h"
#include "core/office/sheet_writer.h"
#include "core/office/workbooks.h"
#include "core/platform/error.h"
#include "core/platform/message.h"

#include <map>
#include <utility>

namespace bingo::office {
namespace {

struct Position {
    std::size_t row = 0;
    std::size_t column = 0;

    Position() = default;
    /// "AB12".
    explicit Position(std::string_view name)
    {
        constexpr std::size_t letters = 26;
        constexpr std::size_t farOff = 1 << 20;
        for (; !name.empty() && !isDigit(name.front()); name.remove_prefix(1))
            column = std::min(farOff, column * letters + (toCapital(name.front()) - 'A' + 1));
        column -= column > 0 ? 1 : 0;
        row = std::max<std::size_t>(parseWhole(name).value_or(1), 1) - 1;
    }
};

/// Which part holds what.
class Relations : public XmlReader {
public:
    std::map<std::string, std::string> parts;
    std::string sharedStrings;

private:
    void open(std::string_view name, Attributes attributes) override
    {
        const std::string_view target = attributes["Target"];
        const std::string_view type = attributes["Type"];
        const std::string part = target.starts_with('/') ? std::string(target.substr(1)) : "xl/" + std::string(target);
        if (name == "Relationship" && type.ends_with("/sharedStrings"))
            sharedStrings = part;
        else if (name == "Relationship" && type.ends_with("/worksheet"))
            parts[std::string(attributes["Id"])] = part;
    }
};

class SheetList : public XmlReader {
public:
    std::vector<TableText> sheets;
    std::vector<std::string> ids;

private:
    void open(std::string_view name, Attributes attributes) override
    {
        if (name != "sheet")
            return;
        addSheet(sheets, attributes["name"]);
        sheets.back().isHidden = attributes["state"].ends_with("idden");
        ids.emplace_back(attributes["id"]);
    }
};

/// Gathers the runs of a text, without the guide to its pronunciation.
class TextReader : public XmlReader {
protected:
    void open(std::string_view name, Attributes /*attributes*/) override
    {
        m_isInGuide = m_isInGuide || name == "rPh";
        m_isInText = (name == "t" || name == "v") && !m_isInGuide;
    }
    void close(std::string_view name) override
    {
        m_isInGuide = m_isInGuide && name != "rPh";
        m_isInText = false;
    }
    void addText(std::string_view text) override
    {
        if (m_isInText)
            m_text.append(text.substr(0, SheetWriter::longestCell - m_text.size()));
    }
    [[nodiscard]] std::string takeText()
    {
        // This is how Excel writes the first half of a Windows line end.
        constexpr std::string_view carriageReturn = "_x000D_";
        for (std::size_t at = 0; (at = m_text.find(carriageReturn, at)) != std::string::npos;)
            m_text.erase(at, carriageReturn.size());
        return std::exchange(m_text, {});
    }

private:
    std::string m_text;
    bool m_isInText = false;
    bool m_isInGuide = false;
};

class SharedStrings : public TextReader {
public:
    [[nodiscard]] std::string_view at(std::string_view index) const
    {
        const std::uint64_t number = parseWhole(index).value_or(m_ends.size());
        if (number >= m_ends.size() - 1)
            throw Error(Message::tr("the workbook is damaged: a cell names a text that it lacks"));
        return std::string_view(m_all).substr(m_ends[number], m_ends[number + 1] - m_ends[number]);
    }

private:
    void close(std::string_view name) override
    {
        TextReader::close(name);
        if (name == "si")
            m_ends.push_back(static_cast<std::uint32_t>(m_all.append(takeText()).size()));
    }

    std::string m_all;
    std::vector<std::uint32_t> m_ends{0};
};

enum class Type : std::uint8_t { Number, SharedText, Truth, Text };

Type typeNamed(std::string_view name)
{
    if (name.size() > 1 || name == "e" || name == "d")
        return Type::Text;
    return name == "s" ? Type::SharedText : (name == "b" ? Type::Truth : Type::Number);
}

class SheetReader : public TextReader {
public:
    SheetReader(const SharedStrings& strings, SheetWriter& writer)
        : m_strings(strings)
        , m_writer(writer)
    {
    }

private:
    void open(std::string_view name, Attributes attributes) override
    {
        TextReader::open(name, attributes);
        if (name == "c") {
            // A writer may leave out a position that follows from the last.
            if (const std::string_view position = attributes["r"]; !position.empty())
                m_at = Position(position);
            m_type = typeNamed(attributes["t"]);
            m_hasFormula = false;
        } else if (name == "f") {
            m_hasFormula = true;
        } else if (name == "row") {
            if (const std::string_view number = attributes["r"]; !number.empty())
                m_at = Position(number);
            SheetWriter::checkRowCount(m_at.row + 1);
        } else if (name == "dimension" || name == "mergeCell") {
            std::string_view range = attributes["ref"];
            const Position first(takeUntil(range, ':'));
            const Position last(range);
            SheetWriter::checkRowCount(last.row + 1);
            if (name == "mergeCell" && last.row >= first.row && last.column >= first.column)
                m_writer.merge(first.row, first.column, last.row - first.row + 1, last.column - first.column + 1);
        }
    }

    void close(std::string_view name) override
    {
        TextReader::close(name);
        if (name == "c") {
            put(takeText());
            ++m_at.column;
        } else if (name == "row") {
            ++m_at.row;
            m_at.column = 0;
        }
    }

    void put(const std::string& value)
    {
        const auto write = [this](std::string_view text) { m_writer.put(m_at.row, m_at.column, text); };
        if (value.empty())
            write(m_hasFormula && m_type != Type::Text ? missingResult : "");
        else if (m_type == Type::SharedText)
            write(m_strings.at(value));
        else if (m_type == Type::Truth)
            write(value == "0" ? "FALSE" : "TRUE");
        else if (m_type == Type::Number && !std::ranges::all_of(value, isDigit))
            write(shownNumber(value));
        else
            write(value);
    }

    const SharedStrings& m_strings;
    SheetWriter& m_writer;
    Position m_at;
    Type m_type = Type::Number;
    bool m_hasFormula = false;
};

} // namespace

std::vector<TableText> readXlsx(Archive& archive)
{
    Relations relations;
    archive.read("xl/_rels/workbook.xml.rels", relations);
    SheetList list;
    archive.read("xl/workbook.xml", list);
    SharedStrings strings;
    if (!relations.sharedStrings.empty())
        archive.read(relations.sharedStrings, strings);

    std::size_t bytes = 0;
    for (std::size_t index = 0; index < list.sheets.size(); ++index) {
        // A chart has a tab too, but no cells.
        if (const auto part = relations.parts.find(list.ids[index]); part != relations.parts.end()) {
            SheetWriter writer(bytes);
            SheetReader reader(strings, writer);
            archive.read(part->second, reader);
            list.sheets[index].text = std::move(writer).finish();
        }
    }
    return std::move(list.sheets);
}

} // namespace bingo::office
