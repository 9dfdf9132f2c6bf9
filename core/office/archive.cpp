#include "core/office/archive.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::office {
namespace {

[[noreturn]] void refuseArchive(const std::string& reason)
{
    throw Error(Message::tr("the workbook is damaged or cut short: %1", reason));
}

} // namespace

Archive::Archive(std::string_view bytes, std::size_t mostBytes, Task task)
    : m_zip(nullptr, &zip_discard)
    , m_mostBytes(mostBytes)
    , m_task(std::move(task))
{
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        refuseArchive(Message::tr("its list of parts cannot be read"));
    }
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), index, 0, &entry) == 0 && std::string_view(entry.name).ends_with(".xml")) {
            checkUnpackedSize(entry.size);
            m_size += entry.size;
            checkUnpackedSize(m_size);
        }
    }
}

void Archive::checkUnpackedSize(std::size_t bytes) const
{
    if (bytes > m_mostBytes)
        throw Error(Message::tr("the workbook unpacks to more than the limit of %1 MiB; save its sheet as CSV",
                                m_mostBytes >> 20));
}

bool Archive::has(const std::string& name) const
{
    return zip_name_locate(m_zip.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

void Archive::read(const std::string& name, XmlReader& reader)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(m_zip.get(), name.c_str(), ZIP_FL_NOCASE),
                                                                  &zip_fclose);
    zip_stat_t entry;
    if (!file || zip_stat(m_zip.get(), name.c_str(), ZIP_FL_NOCASE, &entry) != 0)
        refuseArchive(zip_strerror(m_zip.get()));
    // A workbook may name one part many times.
    checkUnpackedSize(entry.size);
    checkUnpackedSize(m_bytesRead + entry.size);
    const std::size_t end = m_bytesRead + entry.size;
    std::string piece(1 << 18, '\0');
    for (zip_int64_t count = 1; count > 0;) {
        count = zip_fread(file.get(), piece.data(), piece.size());
        if (count < 0)
            refuseArchive(zip_file_strerror(file.get()));
        m_bytesRead += count;
        if (m_bytesRead > end)
            refuseArchive(Message::tr("a part is longer than it says"));
        m_task.report(std::min(m_bytesRead, m_size), m_size);
        reader.feed({piece.data(), static_cast<std::size_t>(count)});
    }
}

} // namespace bingo::office
