#include "core/store/file_lock.h"

#include "core/platform/locking.h"
#include "core/platform/message.h"
#include "core/store/store_error.h"

namespace bingo {

FileLock::FileLock(const std::filesystem::path& file)
    : m_path(companionOf(file, "-lock"))
{
    // The last holder deletes the lock file as it lets go, so the one just opened may have lost its name.
    do {
        m_file = platform::tryToLock(m_path);
        if (!m_file.isOpen())
            throw StoreError(StoreError::Cause::InUse, Message::tr("the match is open in another window or program"));
    } while (!isIntact());
}

FileLock::~FileLock()
{
    if (std::error_code ignored; isIntact())
        std::filesystem::remove(m_path, ignored);
}

bool FileLock::isHeld(const std::filesystem::path& file)
{
    return platform::isLocked(companionOf(file, "-lock"));
}

bool FileLock::isIntact() const
{
    return platform::isNameOf(m_file, m_path);
}

std::filesystem::path companionOf(const std::filesystem::path& file, std::string_view suffix)
{
    return resolvedPath(file).concat(suffix);
}

} // namespace bingo
