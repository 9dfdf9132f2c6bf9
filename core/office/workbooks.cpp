#include "core/office/workbooks.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

namespace bingo::office {

std::vector<Sheet> readWorkbook(std::string_view bytes, std::size_t mostBytes, const Task& task)
{
    Archive archive(bytes, mostBytes, task);
    const bool isXlsx = archive.has("xl/workbook.xml");
    if (!isXlsx && !archive.has("content.xml"))
        return {};

    Workbook workbook = isXlsx ? readXlsx(archive) : readOds(archive);
    for (Sheet& sheet : workbook.drawsAtRandom ? std::span<Sheet>() : workbook.sheets)
        sheet.randomCells.clear();
    return std::move(workbook.sheets);
}

void Workbook::noteFormula(std::string_view formula)
{
    for (const std::string_view function : {"RAND(", "RANDBETWEEN(", "RANDARRAY("})
        drawsAtRandom = drawsAtRandom || formula.find(function) != std::string_view::npos;
}

void Workbook::addSheet(std::string_view name)
{
    if (constexpr std::size_t mostSheets = 1000; sheets.size() == mostSheets)
        throw Error(Message::tr("the workbook has more than the limit of %1 sheets", Message::number(mostSheets)));
    sheets.push_back({std::string(name)});
}

} // namespace bingo::office
