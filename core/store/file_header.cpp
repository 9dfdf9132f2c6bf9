#include "core/store/file_header.h"

#include "core/io/file_signatures.h"
#include "core/model/limits.h"
#include "core/platform/files.h"
#include "core/platform/message.h"
#include "core/store/schema.h"
#include "core/store/store_error.h"

namespace bingo {
namespace {

using Cause = StoreError::Cause;

// From SQLite's description of its file format.
constexpr std::size_t headerBytes = 100;
constexpr std::size_t pageSizeAt = 16;
constexpr std::size_t writeModeAt = 18;
constexpr std::size_t readModeAt = 19;
constexpr std::size_t pageCountAt = 28;
constexpr std::size_t applicationIdAt = 68;
constexpr std::uintmax_t pageSizeWrittenAsOne = 65536;
constexpr char journalMode = 1;
constexpr char writeAheadMode = 2;

std::uint32_t bigEndian(std::string_view bytes)
{
    std::uint32_t value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

[[noreturn]] void throwCut()
{
    throw StoreError(Cause::Cut, Message::tr("this match file is cut short, perhaps by a copy that did not finish"));
}

} // namespace

FileHeader::FileHeader(std::string_view start)
{
    if (!hasDatabaseSignature(start))
        throw StoreError(Cause::Foreign, Message::tr("this is not a Bingo Desk match file"));
    if (start.size() < headerBytes)
        throwCut();
    if (bigEndian(start.substr(applicationIdAt, 4)) != schema::applicationId)
        throw StoreError(Cause::Foreign,
                         Message::tr("this is a database of another program, not a Bingo Desk match file"));

    const std::uintmax_t pageSize = bigEndian(start.substr(pageSizeAt, 2));
    m_statedSize = (pageSize == 1 ? pageSizeWrittenAsOne : pageSize) * bigEndian(start.substr(pageCountAt, 4));
    m_expectsLog = start[writeModeAt] == writeAheadMode;
}

FileHeader FileHeader::of(const std::filesystem::path& file)
{
    return FileHeader(peekFile(file, headerBytes));
}

void FileHeader::checkSize(std::uintmax_t size) const
{
    limits::checkFileBytes(size);
    if (size < m_statedSize)
        throwCut();
}

void FileHeader::forgetWriteAheadLog(std::string& content)
{
    for (const std::size_t offset : {writeModeAt, readModeAt}) {
        if (content[offset] == writeAheadMode)
            content[offset] = journalMode;
    }
}

} // namespace bingo
