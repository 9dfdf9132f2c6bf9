#include "core/store/source_rows.h"

#include "core/platform/message.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

#include <limits>

namespace bingo::rows {

namespace {

/// In the order of TextKind.
constexpr auto textKindNames = std::to_array<std::string_view>({"script", "stack"});

} // namespace

void writeSource(RowWriter& rows, const SourceText* source)
{
    rows.remove(Table::Source, "TRUE");
    if (source == nullptr)
        return;

    rows.insert(Table::Source, 1, textKindNames[static_cast<std::size_t>(source->kind)], source->lastGood,
                source->mistaken);
}

void writeSourceFile(RowWriter& rows, const std::optional<SourceFile>& file)
{
    rows.remove(Table::SourceFile, "TRUE");
    if (!file)
        return;

    rows.insert(Table::SourceFile, 1, file->path, file->encoding, file->checksum, file->savedSteps);
}

std::shared_ptr<const SourceText> readSource(RowReader& rows)
{
    std::shared_ptr<const SourceText> found;
    const bool isWhole = rows.read(Table::Source, [&found](Fields& fields) {
        std::ignore = fields.number();
        SourceText source{.kind = fields.oneOf<TextKind>(textKindNames)};
        source.lastGood = fields.text();
        if (!fields.skipNull())
            source.mistaken = fields.text();
        found = std::make_shared<const SourceText>(std::move(source));
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("the text that it was read from is lost"));
    return found;
}

std::optional<SourceFile> readSourceFile(RowReader& rows)
{
    std::optional<SourceFile> file;
    const bool isWhole = rows.read(Table::SourceFile, [&file](Fields& fields) {
        std::ignore = fields.number();
        file = SourceFile{fields.text(), fields.text(),
                          fields.number<std::uint32_t>(0, std::numeric_limits<std::uint32_t>::max()),
                          fields.number<std::size_t>()};
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("the name of its text file is lost"));
    return file;
}

} // namespace bingo::rows
