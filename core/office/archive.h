#pragma once

#include "core/model/task.h"
#include "core/office/xml_reader.h"

#include <zip.h>

#include <string>

namespace bingo::office {

/// A zip archive of XML files, through libzip. Failures are an Error.
class Archive {
public:
    /// Refuses one that would unpack to more than `mostBytes`. `bytes` must outlive it.
    Archive(std::string_view bytes, std::size_t mostBytes, Task task);

    [[nodiscard]] bool has(const std::string& name) const;
    void read(const std::string& name, XmlReader& reader);

private:
    void checkUnpackedSize(std::size_t bytes) const;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
    std::size_t m_mostBytes;
    Task m_task;
    std::size_t m_size = 0;
    std::size_t m_bytesRead = 0;
};

} // namespace bingo::office
