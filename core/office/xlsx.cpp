#include "core/io/text_scanning.h"
#include "core/office/number_format.h"
#include "core/office/sheet_writer.h"
#include "core/office/workbooks.h"
#include "core/platform/error.h"
#include "core/platform/message.h"
#include "core/text/encodings.h"

#include <array>
#include <charconv>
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
    std::string styles;

private:
    void open(std::string_view name, Attributes attributes) override
    {
        const std::string_view target = attributes["Target"];
        const std::string_view type = attributes["Type"];
        const std::string part = target.starts_with('/') ? std::string(target.substr(1)) : "xl/" + std::string(target);
        if (name == "Relationship" && type.ends_with("/sharedStrings"))
            sharedStrings = part;
        else if (name == "Relationship" && type.ends_with("/styles"))
            styles = part;
        else if (name == "Relationship" && type.ends_with("/worksheet"))
            parts[std::string(attributes["Id"])] = part;
    }
};

bool isTrue(std::string_view attribute)
{
    return attribute == "1" || attribute == "true";
}

class SheetList : public XmlReader {
public:
    Workbook workbook;
    std::vector<std::string> ids;
    bool countsFrom1904 = false;

private:
    void open(std::string_view name, Attributes attributes) override
    {
        if (name == "workbookPr") {
            countsFrom1904 = isTrue(attributes["date1904"]);
        } else if (name == "sheet") {
            workbook.addSheet(attributes["name"]);
            workbook.sheets.back().isHidden = attributes["state"].ends_with("idden");
            ids.emplace_back(attributes["id"]);
        }
    }

    /// The only text here is that of named formulas.
    void addText(std::string_view text) override { workbook.noteFormula(text); }
};

class Styles : public XmlReader {
public:
    explicit Styles(bool countsFrom1904)
        : m_countsFrom1904(countsFrom1904)
    {
    }

    [[nodiscard]] bool areAllPlain() const { return std::ranges::all_of(m_ofStyle, &NumberFormat::isPlain); }

    /// Nothing if that style leaves the number as it is.
    [[nodiscard]] std::optional<std::string> show(std::size_t style, std::string_view stored) const
    {
        double value = 0;
        if (style >= m_ofStyle.size() || m_ofStyle[style]->isPlain() ||
            std::from_chars(stored.data(), stored.data() + stored.size(), value).ec != std::errc())
            return std::nullopt;
        return m_ofStyle[style]->show(value, m_countsFrom1904);
    }

private:
    void open(std::string_view name, Attributes attributes) override
    {
        const std::size_t id = parseWhole(attributes["numFmtId"]).value_or(0);
        m_isInCellStyles = m_isInCellStyles || name == "cellXfs";
        if (name == "numFmt")
            m_formats.try_emplace(id, attributes["formatCode"]);
        else if (name == "xf" && m_isInCellStyles)
            m_ofStyle.push_back(&m_formats.try_emplace(id, NumberFormat::builtIn(id)).first->second);
    }

    void close(std::string_view name) override { m_isInCellStyles = m_isInCellStyles && name != "cellXfs"; }

    std::map<std::size_t, NumberFormat> m_formats;
    std::vector<const NumberFormat*> m_ofStyle;
    bool m_isInCellStyles = false;
    bool m_countsFrom1904;
};

/// A workbook writes a sign that XML cannot hold, or any other, as "_x000D_".
void undoEscapes(std::string& text)
{
    constexpr std::size_t length = std::string_view("_x000D_").size();
    for (std::size_t at = 0; (at = text.find("_x", at)) != std::string::npos && at + length <= text.size();) {
        const char* const end = &text[at + length - 1];
        unsigned code = 0;
        if (*end != '_' || std::from_chars(&text[at + 2], end, code, 16).ptr != end) {
            ++at;
            continue;
        }
        const std::array unit{static_cast<char>(code >> 8), static_cast<char>(code)};
        const std::string sign = code == '\r' ? "" : unicode::toUtf8({unit.data(), unit.size()}, "UTF-16BE").text;
        text.replace(at, length, sign);
        at += sign.size();
    }
}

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
        undoEscapes(m_text);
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
    SheetReader(Workbook& workbook, const SharedStrings& strings, const Styles& styles, SheetWriter& writer)
        : m_workbook(workbook)
        , m_strings(strings)
        , m_styles(styles)
        , m_hasFormats(!styles.areAllPlain())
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
            m_style = m_hasFormats ? parseWhole(attributes["s"]).value_or(0) : 0;
            m_hasFormula = false;
        } else if (name == "f") {
            m_hasFormula = m_isInFormula = true;
            m_writer.noteFormula(m_at.row, m_at.column);
        } else if (name == "col" && (isTrue(attributes["hidden"]) || attributes["width"] == "0")) {
            const std::size_t first = std::max<std::size_t>(parseWhole(attributes["min"]).value_or(1), 1);
            m_writer.hideColumns(first - 1,
                                 std::max<std::size_t>(parseWhole(attributes["max"]).value_or(1), first) - first + 1);
        } else if (name == "row") {
            if (const std::string_view number = attributes["r"]; !number.empty())
                m_at = Position(number);
            SheetWriter::checkRowCount(m_at.row + 1);
            if (isTrue(attributes["hidden"]) || attributes["ht"] == "0")
                m_writer.hideRows(m_at.row, 1);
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
        } else if (std::exchange(m_isInFormula, false)) {
            m_workbook.noteFormula(std::exchange(m_formula, {}));
        }
    }

    void addText(std::string_view text) override
    {
        TextReader::addText(text);
        if (m_isInFormula)
            m_formula += text;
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
        else if (const auto shown =
                     m_hasFormats && m_type == Type::Number ? m_styles.show(m_style, value) : std::nullopt)
            m_writer.put(m_at.row, m_at.column, *shown, shownNumber(value));
        else if (m_type == Type::Number && !std::ranges::all_of(value, isDigit))
            write(shownNumber(value));
        else
            write(value);
    }

    Workbook& m_workbook;
    const SharedStrings& m_strings;
    const Styles& m_styles;
    bool m_hasFormats;
    SheetWriter& m_writer;
    Position m_at;
    Type m_type = Type::Number;
    std::size_t m_style = 0;
    std::string m_formula;
    bool m_hasFormula = false;
    bool m_isInFormula = false;
};

} // namespace

Workbook readXlsx(Archive& archive)
{
    Relations relations;
    archive.read("xl/_rels/workbook.xml.rels", relations);
    SheetList list;
    archive.read("xl/workbook.xml", list);
    SharedStrings strings;
    if (!relations.sharedStrings.empty())
        archive.read(relations.sharedStrings, strings);

    Styles styles(list.countsFrom1904);
    if (!relations.styles.empty())
        archive.read(relations.styles, styles);

    std::size_t bytes = 0;
    for (std::size_t index = 0; index < list.ids.size(); ++index) {
        // A chart has a tab too, but no cells.
        if (const auto part = relations.parts.find(list.ids[index]); part != relations.parts.end()) {
            SheetWriter writer(bytes);
            SheetReader reader(list.workbook, strings, styles, writer);
            archive.read(part->second, reader);
            std::move(writer).finish(list.workbook.sheets[index]);
        }
    }
    return std::move(list.workbook);
}

} // namespace bingo::office
