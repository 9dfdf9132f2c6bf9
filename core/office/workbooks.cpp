#include "core/office/workbooks.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

namespace bingo::office {

std::vector<TableText> readWorkbook(std::string_view bytes, const Task& task)
{
    Archive archive(bytes, task);
    if (archive.has("xl/workbook.xml"))
        return readXlsx(archive);
    return archive.has("content.xml") ? readOds(archive) : std::vector<TableText>();
}

void addSheet(std::vector<TableText>& sheets, std::string_view name)
{
    if (constexpr std::size_t mostSheets = 1000; sheets.size() == mostSheets)
        throw Error(Message::tr("the workbook has more than the limit of %1 sheets", Message::number(mostSheets)));
    sheets.push_back({std::string(name)});
}

} // namespace bingo::office
