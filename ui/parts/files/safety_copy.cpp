#include "ui/parts/files/safety_copy.h"

#include "core/store/whole_file.h"
#include "ui/document/words.h"
#include "ui/parts/files/drafts.h"

namespace bingo::ui {

void SafetyCopy::update(const MatchRecord& record, const QString& title)
{
    constexpr std::size_t mostRows = 50'000;
    if (rowCountOf(record) > mostRows)
        return;
    try {
        if (!m_lock)
            adopt(toPath(drafts::newPath(title)));
        writeMatchFile(m_path, *m_lock, record);
    } catch (const Error& error) {
        qInfo("No safety copy was written: %s", error.what());
    }
}

void SafetyCopy::adopt(const std::filesystem::path& draft)
{
    m_lock = std::make_unique<FileLock>(draft);
    m_path = draft;
}

void SafetyCopy::remove()
{
    if (std::error_code ignored; m_lock)
        std::filesystem::remove(m_path, ignored);
    m_lock.reset();
}

} // namespace bingo::ui
