#include "core/io/text_scanning.h"
#include "core/office/sheet_writer.h"
#include "core/office/workbooks.h"

#include <optional>
#include <set>

namespace bingo::office {
namespace {

std::size_t countIn(std::string_view attribute)
{
    constexpr std::uint64_t farTooMany = 1'000'000'000'000;
    return std::clamp<std::uint64_t>(parseWhole(attribute).value_or(1), 1, farTooMany);
}

bool hides(XmlReader::Attributes attributes)
{
    return attributes["visibility"] == "collapse" || attributes["visibility"] == "filter";
}

/// Of a number as it is shown. Decimals, thousands and exponents do not.
bool saysMoreThanItsValue(std::string_view shown)
{
    const bool isPadded = shown.size() > 1 && shown[0] == '0' && isDigit(shown[1]);
    const std::string_view digits = shown.substr(shown.starts_with('-') ? 1 : 0);
    const bool hasExponent = shown.find("E+") != std::string_view::npos || shown.find("E-0") != std::string_view::npos;
    return isPadded ||
           (!hasExponent && digits.find_first_not_of("0123456789.,' \u00a0\u202f") != std::string_view::npos);
}

class ContentReader : public XmlReader {
public:
    Workbook workbook;

private:
    void open(std::string_view name, Attributes attributes) override
    {
        if (m_skippedLevels > 0 || name == "annotation" || name == "frame" || name == "shapes" ||
            name == "custom-shape" || (name == "table" && m_writer)) {
            ++m_skippedLevels;
        } else if (name == "style") {
            m_style = attributes["name"];
        } else if (name == "table-properties" && attributes["display"] == "false") {
            m_hidingStyles.insert(m_style);
        } else if (name == "named-expression") {
            workbook.noteFormula(attributes["expression"]);
        } else if (name == "table") {
            workbook.addSheet(attributes["name"]);
            workbook.sheets.back().isHidden = m_hidingStyles.contains(std::string(attributes["style-name"]));
            m_column = 0;
            m_writer.emplace(m_bytes);
            m_row = 0;
        } else if (name == "table-column") {
            const std::size_t columns = countIn(attributes["number-columns-repeated"]);
            if (m_writer && hides(attributes))
                m_writer->hideColumns(m_column, columns);
            m_column += columns;
        } else if (name == "table-row") {
            m_rows = countIn(attributes["number-rows-repeated"]);
            if (m_writer && hides(attributes))
                m_writer->hideRows(m_row, m_rows);
            m_column = 0;
            m_isRowFilled = false;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            openCell(attributes);
        } else if (name == "p" || name == "h") {
            addSpace();
            m_isInText = true;
        } else if (name == "s" || name == "tab" || name == "line-break") {
            addSpace();
        }
    }

    void openCell(Attributes attributes)
    {
        m_columns = countIn(attributes["number-columns-repeated"]);
        m_text.clear();
        m_number = shownNumber(attributes["value"].substr(0, SheetWriter::longestCell));
        const std::string_view formula = attributes["formula"];
        m_lacksResult = !formula.empty() && attributes["value-type"].empty();
        workbook.noteFormula(formula);
        if (m_writer && !formula.empty())
            m_writer->noteFormula(m_row, m_column, m_columns);
        const std::size_t rows = countIn(attributes["number-rows-spanned"]);
        if (const std::size_t columns = countIn(attributes["number-columns-spanned"]);
            m_writer && (rows > 1 || columns > 1))
            m_writer->merge(m_row, m_column, rows, columns);
    }

    void close(std::string_view name) override
    {
        if (m_skippedLevels > 0) {
            --m_skippedLevels;
        } else if (name == "p" || name == "h") {
            m_isInText = false;
        } else if (name == "covered-table-cell") {
            // It keeps what stood there before the merge, out of sight.
            m_column += m_columns;
        } else if (m_writer) {
            closeInTable(name, *m_writer);
        }
    }

    void closeInTable(std::string_view name, SheetWriter& writer)
    {
        if (name == "table-cell") {
            const bool isError = m_text.starts_with('#') || m_text.starts_with("Err:");
            const bool isFormatted = !m_number.empty() && !isError && saysMoreThanItsValue(trimmed(m_text));
            const std::string_view text = m_number.empty() || isError || isFormatted ? trimmed(m_text) : m_number;
            for (std::size_t count = 0; count < m_columns && (!text.empty() || (m_lacksResult && !m_hasParagraph));
                 ++count) {
                writer.put(m_row, m_column + count, text.empty() ? missingResult : text, isFormatted ? m_number : "");
                m_isRowFilled = true;
            }
            m_column += m_columns;
            m_hasParagraph = false;
        } else if (name == "table-row") {
            // A sheet may end in empty rows up to its very bottom, which in LibreOffice can be far down.
            m_row += m_rows;
            if (constexpr std::size_t rowsOfLargestSheet = 1 << 24; m_row > rowsOfLargestSheet)
                SheetWriter::checkRowCount(m_row);
            if (m_isRowFilled && m_rows > 1)
                writer.repeatRow(m_rows - 1);
        } else if (name == "table") {
            std::move(writer).finish(workbook.sheets.back());
            m_writer.reset();
        }
    }

    void addText(std::string_view text) override
    {
        if (m_isInText && m_skippedLevels == 0 && m_text.size() < SheetWriter::longestCell)
            m_text += text;
    }

    void addSpace()
    {
        m_hasParagraph = true;
        if (!m_text.empty() && !m_text.ends_with(' '))
            m_text += ' ';
    }

    std::string m_style;
    std::set<std::string> m_hidingStyles;
    std::size_t m_bytes = 0;
    std::optional<SheetWriter> m_writer;
    std::size_t m_row = 0;
    std::size_t m_column = 0;
    /// How many times the open row and cell stand there.
    std::size_t m_rows = 1;
    std::size_t m_columns = 1;
    std::size_t m_skippedLevels = 0;
    std::string m_text;
    std::string m_number;
    bool m_lacksResult = false;
    bool m_hasParagraph = false;
    bool m_isInText = false;
    bool m_isRowFilled = false;
};

} // namespace

Workbook readOds(Archive& archive)
{
    ContentReader reader;
    archive.read("content.xml", reader);
    return std::move(reader.workbook);
}

} // namespace bingo::office
